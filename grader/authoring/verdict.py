"""What `verify` found out about one exercise."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Verdict:
    slug: str
    failures: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    mutants: int = 0
    known_answers: int = 0
    error: str = ""  # why the exercise could not even be read
    blanks: list[str] = field(default_factory=list)  # their points, question by question
    variants: str = ""  # which of them were tried
