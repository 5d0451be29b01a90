"""Judging a round, recorded or proposed, against what was known before it."""

from topboard.explain.checker.judgement import CheckReport, Judgement, Verdict
from topboard.explain.checker.judging import check, judge

__all__ = ["CheckReport", "Judgement", "Verdict", "check", "judge"]
