"""Markdown read into nodes, with its formulas, figures and computed output."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from grader.errors import ExerciseError, suggestion
from grader.exercise.model import Prose
from grader.markup.formula import Formula
from grader.markup.macros import Macros
from grader.markup.markdown import COMPUTED, FIGURE_WIDTH, fence_words, parse
from grader.messages import Language
from grader.publish.computed import Computed, Task, compute
from grader.publish.figures import LINE, ImageFile
from grader.publish.highlight import listing
from grader.publish.nodes import Node

_MODES = ("run", "output", "markdown")
_APART = ("display", "image")


@dataclass(frozen=True)
class MarkdownReader:
    """Reads the Markdown of one file. Figures are looked for in `folders`; code runs only there."""

    path: Path
    say: Language
    macros: Macros = field(default_factory=Macros)
    folders: tuple[Path, ...] = ()
    solution: str = ""

    def blocks(self, prose: Prose) -> list[Node]:
        tree = parse(unicodedata.normalize("NFC", prose.markdown))
        return [new for node in tree.children for new in self._block(node, prose.line)]

    def title(self, text: str, line: int) -> list[Node]:
        """One line of Markdown, where `1.` starts no list."""
        heading = parse(f"# {unicodedata.normalize('NFC', text)} #").children[0]
        return self._inlines(heading.children[0], line, text)

    def computed(self, task: Task, source: str, line: int) -> list[Node]:
        """What some code prints, then what it draws."""
        result = self._compute(task, source, line)
        text = result.output.rstrip().lstrip("\n")
        printed = replace(listing(text, "text"), kind="output", origin=(self.path, line))
        drawn = [_figure([_image(ImageFile.read(svg.encode(), source))]) for svg in result.figures]
        return [printed, *drawn] if text else drawn

    def _block(self, node: SyntaxTreeNode, start: int) -> list[Node]:
        line = start + (node.map[0] if node.map else 0)
        if node.type in ("fence", "code_block"):
            return self._code(node, line)
        if node.type in ("paragraph", "heading", "th", "td"):
            inline = node.children[0]
            line = start + inline.map[0] if inline.map else line
            inlines = self._inlines(inline, line, inline.content)
            if node.type == "paragraph":
                return _paragraphs(inlines)
            side = str(node.attrs.get("style", "left")).removeprefix("text-align:")
            kind = "heading" if node.type == "heading" else "cell"
            return [Node(kind, tuple(inlines), attrs={"align": side, "header": node.type == "th"})]
        children = tuple(new for child in node.children for new in self._block(child, start))
        if node.type in ("thead", "tbody"):
            return list(children)
        kinds = {"bullet_list": "list", "ordered_list": "list", "list_item": "item", "tr": "row"}
        kinds |= {"blockquote": "quote", "hr": "rule"}
        first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
        return [Node(kinds.get(node.type, node.type), children, attrs={"first": first})]

    def _code(self, node: SyntaxTreeNode, line: int) -> list[Node]:
        language, mode = fence_words(node.info)
        shown = replace(listing(node.content, language), origin=(self.path, line))
        if language != "python" or not mode:
            return [shown]
        if mode not in _MODES:
            hint = suggestion(mode, _MODES)
            raise ExerciseError("sheet.unknown_mode", name=mode, hint=hint).at(self.path, line)
        if mode == "markdown":
            return self.blocks(Prose(self._compute("code", node.content, line).output, line))
        output = self.computed("code", node.content, line)
        return [shown, *output] if mode == "run" else output

    def _inlines(self, parent: SyntaxTreeNode, first: int, source: str) -> list[Node]:
        nodes: list[Node] = []
        for child in parent.children:
            needle = unquote(str(child.attrs["src"])) if child.type == "image" else child.content
            found = source.count("\n", 0, max(source.find(needle), 0))
            line = first + child.meta.get("line", found)
            node = replace(self._inline(child, line, first, source), origin=(self.path, line))
            last = nodes[-1] if nodes else Node("")
            if last.kind == "image" and (width := FIGURE_WIDTH.match(node.text)):
                size = float(width[1].replace(",", ".")) * (LINE / 100 if width[2] == "%" else 1)
                nodes[-1] = replace(last, attrs={**last.attrs, "width": min(size, LINE)})
                node = replace(node, text=node.text[width.end() :])
            if last.kind == node.kind == "text" and node.text != " " and last.text.endswith(" "):
                # Move the space to the next node, so that `spaced` sees it before a `:` or a `?`.
                nodes[-1] = replace(last, text=last.text[:-1])
                node = replace(node, text=" " + node.text)
            nodes.append(node)
        return [
            replace(node, text=spaced(node.text, self.say)) if node.kind == "text" else node
            for node in nodes
            if node.text or node.kind != "text"
        ]

    def _inline(self, node: SyntaxTreeNode, line: int, first: int, source: str) -> Node:
        match node.type:
            case "text" | "text_special" | "softbreak":
                return Node("text", text=" " if node.type == "softbreak" else node.content)
            case "hardbreak":
                return Node("break")
            case "code_inline" if node.content.startswith(COMPUTED):
                value = self._compute("value", node.content.removeprefix(COMPUTED).strip(), line)
                return _value(value.output, self.say)
            case "code_inline":
                return Node("code", text=node.content)
            case "math" | "display":
                return self._formula(node, line)
            case "unclosed":
                raise ExerciseError("formula.unclosed", opener=node.content).at(self.path, line)
            case "command":
                raise ExerciseError("formula.outside", name=node.content).at(self.path, line)
            case "image":
                picture = self._picture(unquote(str(node.attrs["src"])), line)
                caption = tuple(self._inlines(node, line, node.content))
                return _image(picture, caption, node.content)
        children = tuple(self._inlines(node, first, source))
        return Node(node.type, children, attrs={"href": node.attrs.get("href")})

    def _formula(self, node: SyntaxTreeNode, line: int) -> Node:
        try:
            formula = Formula.read(node.content, self.macros, node.type == "display")
        except ExerciseError as error:
            culprit = node.content.find(str(error.message.params.get("name", "")))
            raise error.at(self.path, line + node.content.count("\n", 0, max(culprit, 0))) from None
        return Node(node.type, text=formula.latex, attrs={"formula": formula})

    def _picture(self, address: str, line: int) -> ImageFile:
        name, _, function = address.replace("\\", "/").partition("#")
        path = next((f / name for f in self.folders if (f / name).is_file()), None)
        if path is None:
            known = [p.name for f in self.folders for p in f.glob("*" + Path(name).suffix)]
            hint = suggestion(name, known) if Path(name).suffix else ""
            raise ExerciseError("sheet.missing_figure", name=name, hint=hint).at(self.path, line)
        if path.suffix == ".py":
            target = f"{name}#{function}"
            figures = self._compute("figure", target, line).figures if function else ()
            if len(figures) != 1:
                raise ExerciseError("sheet.no_drawing", name=address).at(self.path, line)
        data = figures[0].encode() if path.suffix == ".py" else path.read_bytes()
        try:
            return ImageFile.read(data, address)
        except ExerciseError as error:
            raise error.at(self.path, line) from None

    def _compute(self, task: Task, source: str, line: int) -> Computed:
        try:
            if not self.folders:
                raise ExerciseError("sheet.no_code")
            return compute(task, source, self.folders, self.solution)
        except ExerciseError as error:
            raise error.at(self.path, line) from None


def spaced(text: str, say: Language) -> str:
    """Curly apostrophes, and the unbreakable spaces of French punctuation."""
    text = unicodedata.normalize("NFC", text).replace("'", "’")
    if say.code == "fr":
        text = re.sub(r"(?<![\s;:?!(])(?=[;:?!]+(?:\s|$))|(?<=\S)(?=»)|(?<=«)(?=\S)", " ", text)
    text = re.sub(r"[ \xa0](?=[;?!%])|(?<=\d) (?=\d{3}\b)", "\u202f", text)
    return re.sub(r" (?=[:»])|(?<=«) |(?<=\bn°) ", "\xa0", text)


def _value(text: str, say: Language) -> Node:
    """A number is written as in a sentence; any other value, as code."""
    number = re.fullmatch(r"(-?)(\d+)(?:\.(\d+))?", text)
    if not number:
        return Node("code", text=text)
    group, point = ("\u202f", ",") if say.code == "fr" else (",", ".")
    whole = f"{int(number[2]):,}".replace(",", group)
    sign = "−" if number[1] else ""
    return Node("text", text=sign + whole + (point + number[3] if number[3] else ""))


def _paragraphs(inlines: list[Node]) -> list[Node]:
    """Displayed formulas and rows of figures are blocks between the paragraph's pieces."""
    kept = [
        node
        for index, node in enumerate(inlines)
        if node.kind != "text"
        or node.text.strip()
        or (index and inlines[index - 1].kind != "image")
    ]
    blocks = []
    for kind, group in groupby(kept, lambda node: node.kind if node.kind in _APART else ""):
        nodes = list(group)
        if kind:
            blocks += nodes if kind == "display" else [_figure(nodes)]
        elif any(node.kind != "text" or node.text.strip() for node in nodes):
            if nodes[0].kind == "text":
                nodes[0] = replace(nodes[0], text=nodes[0].text.lstrip(" "))
            blocks.append(Node("paragraph", tuple(nodes)))
    return blocks


def _image(picture: ImageFile, caption: tuple[Node, ...] = (), alt: str = "") -> Node:
    attrs = {"picture": picture, "width": None, "alt": alt}
    return Node("image", caption, attrs=attrs)


def _figure(images: list[Node]) -> Node:
    widths = [i.attrs["picture"].fitted(i.attrs["width"], len(images)) for i in images]
    scale = min(1, (LINE - 0.5 * (len(images) - 1)) / sum(widths))
    sized = (
        replace(image, attrs={**image.attrs, "width": round(width * scale, 2)})
        for image, width in zip(images, widths, strict=True)
    )
    return Node("figure", tuple(sized))
