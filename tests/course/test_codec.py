import json

import pytest

from grader.attempts.failure import Picture
from grader.course.store.codec import DAMAGE, json_text, tagged, typed
from grader.marking import facts
from grader.messages import Message

NESTED = Message("feedback.kind", expected=Message("feedback.kind_list"), obtained="\ud800")
SAMPLES = {
    int: 3,
    float: 0.5,
    bool: True,
    str: "é\ud800",
    Message: NESTED,
    Message | None: Message("feedback.length", count=1, expected=2),
    Picture: Picture([["Q", 1]], [(0, 1)], "Ici :"),
    tuple[str, ...]: ("a",),
    tuple[int, ...]: (1,),
    dict[str, str]: {"a": "1"},
}


@pytest.mark.parametrize("kind", facts.Fact.__subclasses__())
def test_every_kind_of_fact_is_stored_whole(kind):
    fact = kind(**{name: SAMPLES[hint] for name, hint in kind.__annotations__.items()})
    assert typed(json.loads(json_text(tagged(fact))), facts.Fact) == fact


def test_a_message_that_the_catalogue_no_longer_has_is_found_out():
    with pytest.raises(DAMAGE):
        typed({"key": "feedback.gone", "params": {}}, Message)
