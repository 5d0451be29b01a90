"""`topboard pair`."""

import click

import topboard
from topboard.cli import exit_codes, options
from topboard.cli.engine_text import engine_text
from topboard.cli.output import Output
from topboard.cli.pairing_sheet import PairingSheet
from topboard.cli.session import Session, pass_session
from topboard.cli.source import Overrides, read_tournament


@click.command("pair")
@click.argument("file")
@click.option(
    "--round", type=int, metavar="K", help="Pair round K afresh, from what was known before it."
)
@options.tournament_options
@options.engine_option
@options.format_option("table", "engine", "json", "csv")
@options.output_option
@options.language_option
@pass_session
def command(
    session: Session,
    *,
    file: str,
    round: int | None,
    overrides: Overrides,
    engine: str,
    format: str,
    output: str | None,
) -> None:
    """Pair the next round of a tournament.

    FILE is a Tournament Report File (TRF), or - for standard input. It is never changed.
    """
    target = Output(output, inputs=[file])
    tournament = read_tournament(session, file, overrides)
    try:
        pairing = topboard.pair(tournament, engine=engine, round=round)
    except topboard.NoValidPairing as refusal:
        session.report(refusal.messages)
        session.tell(_cause(tournament, round))
        click.get_current_context().exit(exit_codes.NO_VALID_PAIRING)
    if format == "engine":
        target.write_text(engine_text(pairing))
        return
    sheet = PairingSheet(tournament if round is None else tournament.before(round), pairing)
    if format == "json":
        target.write_json(sheet.as_json())
    elif format == "csv":
        target.write_csv(sheet.as_csv())
    else:
        target.write_text(sheet.as_text(session, target.encoding))


def _cause(tournament: topboard.Tournament, round: int | None) -> list[topboard.Message]:
    from topboard.explain.words.impossible import short_form  # only a refusal pays for this

    why = topboard.explain_impossible(tournament, round=round)
    return short_form(why) if why else []
