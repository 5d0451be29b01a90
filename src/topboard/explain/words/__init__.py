"""From an explanation's data to sentences. Nothing here knows the rules or searches.

Players are never "he" or "she", so the German has no relative clauses about them. A *clause* is a
main clause without its full stop: it has to fit after "because" and "but", "denn" and "aber".
"""

from topboard.explain.facts import answers
from topboard.explain.words import impossible, player, questions, rounds
from topboard.explain.words.phrases import Script, notices
from topboard.language import ENGLISH, choose_language, translator
from topboard.model.message import Message


def in_words(explanation: answers.Explanation, language: str) -> answers.Words:
    translate = translator(choose_language(language, {"LANG": ENGLISH}))

    def optional(message: Message | None) -> str | None:
        return None if message is None else message.render(translate)

    script = _script(explanation)
    sections = []
    for heading, lines in script.sections:
        said = (answers.Statement(text.render(translate), optional(rule)) for text, rule in lines)
        sections.append(answers.Section(optional(heading), tuple(said)))
    noticed = tuple(notice.render(translate) for notice in notices(script.setting))
    return answers.Words(script.title.render(translate), noticed, tuple(sections))


def _script(explanation: answers.Explanation) -> Script:
    match explanation:
        case answers.RoundExplanation():
            return rounds.script(explanation)
        case answers.PlayerExplanation():
            return player.script(explanation)
        case answers.WhyNotExplanation():
            return questions.why_not(explanation)
        case answers.ByeExplanation():
            return questions.bye(explanation)
        case answers.ImpossibleExplanation():
            return impossible.script(explanation)
    raise TypeError(type(explanation).__name__)
