"""Turns the bank's Markdown into blocks, so that every renderer treats it as it does our own words."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from interviewer.reports import blocks as b

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode as Node


def prose(markdown: str) -> list[b.Block]:
    return [_BLOCKS.get(node.type, _paragraph)(node) for node in _tree(markdown).children]


@cache
def _tree(markdown: str) -> Node:
    # Slow to import, and many commands show no prose.
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    # Emphasis stays off: in a prompt, an asterisk is a product.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("emphasis")
    return SyntaxTreeNode(parser.parse(markdown))


def _text(node: Node) -> str:
    if node.type in ("code_inline", "fence", "code_block"):
        return f"`{' '.join(node.content.split())}`"
    if node.type in ("softbreak", "hardbreak"):
        return " "
    if node.type == "text":
        return re.sub(r"(?<![0-9A-Za-z)])\*\*(?=\S)([^*]+)\*\*", r"\1", node.content)
    return ("" if node.type in ("inline", "link") else " ").join(map(_text, node.children))


def _paragraph(node: Node) -> b.Block:
    return b.Line(_text(node))


def _list(node: Node) -> b.Block:
    return b.Entries([b.Entry(_text(item)) for item in node.children])


def _code(node: Node) -> b.Block:
    return b.Code(node.content, node.info.strip() or "text")


def _table(node: Node) -> b.Block:
    header, *rows = [[_text(cell) for cell in row.children] for part in node.children for row in part.children]
    return b.Table(header, rows)


_BLOCKS: dict[str, Callable[[Node], b.Block]] = {
    "bullet_list": _list,
    "ordered_list": _list,
    "fence": _code,
    "code_block": _code,
    "table": _table,
}
