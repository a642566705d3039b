"""Filling in the templates of templates/app/."""

import datetime
from functools import cache

from flask import request, url_for
from jinja2 import Environment

from grader.analysis.statistics import outcome
from grader.app.workspace import workspace
from grader.course.marks.review import told_lead
from grader.exercise.bank import BUILT_IN, Bank
from grader.messages import Language
from grader.publish.reports.student import out_of
from grader.publish.templates import environment
from grader.publish.text import spaced
from grader.services.stored.reading import Current

TRIAL = "/trial"  # where the invented course is served


def page(name: str, current: Current | None = None, /, **values: object) -> str:
    """`current` is the assignment that the page is about."""
    space = workspace()
    session = space.session
    root = request.script_root.removesuffix(TRIAL) if space.is_trial else request.script_root
    template = templates(space.say).get_template(f"app/{name}.html")
    return template.render(
        space=space,
        root=root,
        current=current,
        book=current.book if current else None,
        job=len(session.running) if session.jobs.is_busy else 0,
        endpoint=request.endpoint or "",
        **values,
    )


class _Typeset(Language):
    """No line of a page starts with a colon."""

    def __call__(self, key: str, /, **params: object) -> str:
        return spaced(super().__call__(key, **params), self)


@cache
def templates(say: Language) -> Environment:
    env = environment(Bank((BUILT_IN,)), _Typeset(say.code))
    env.auto_reload = False
    env.globals.update(url_for=url_for, outcome=outcome, number=say.number)
    env.globals["out_of"] = lambda score, total: out_of(score, total, say)
    env.globals["told_lead"] = lambda lead: spaced(told_lead(lead, say), say)
    env.globals["signed"] = lambda value: _signed(value, say)
    env.filters["day"] = lambda date: _day(date, say)
    env.filters["sentence"] = sentence
    return env


def sentence(text: str) -> str:
    """An error's message is written to follow a colon."""
    first = text.partition(" ")[0]
    return text[:1].upper() + text[1:] if first.replace("'", "").isalpha() else text


def _signed(value: float, say: Language) -> str:
    size = say.number(round(abs(value), 1))
    return size if size == "0" else f"{'+' if value > 0 else '−'}{size}"


def _day(date: str, say: Language) -> str:
    day = datetime.date.fromisoformat(date[:10])
    month = say("sheet.months").split()[day.month - 1]
    return f"{say('sheet.first') if day.day == 1 else day.day} {month} {day.year}"
