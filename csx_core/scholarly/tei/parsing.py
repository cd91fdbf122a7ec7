"""From bytes to a tree, without reading anything else."""

from typing import Any

from lxml import etree

from ...errors import BadInput
from .elements import Element, local_name

MAX_MEGABYTES = 100
# Grobid answers a single reference string with a bare biblStruct.
ROOTS = ("TEI", "listBibl", "biblStruct")
MAX_QUOTED_LENGTH = 200


class _NothingOutside(etree.Resolver):
    """With `collect_ids` off, libxml2 reads an external DTD although `load_dtd` is off too."""

    def resolve(self, system_url: str | None, public_id: str | None, context: Any, /) -> Any:
        return self.resolve_string(" ", context)


def parse(data: bytes) -> Element:
    """The root of a TEI document or bibliography fragment. Raises `BadInput` for anything else."""
    if len(data) > MAX_MEGABYTES * 1_000_000:
        raise BadInput(f"the TEI is larger than the limit of {MAX_MEGABYTES} MB")
    if not data or data.isspace():
        raise BadInput("the TEI is empty")
    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,  # a repeated xml:id is no reason to lose the paper
    )
    parser.resolvers.add(_NothingOutside())
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        cause = " ".join(str(error.msg).split())[:MAX_QUOTED_LENGTH]
        raise BadInput(f"the TEI is not well-formed XML: {cause}") from error
    if (name := local_name(root)) not in ROOTS:
        raise BadInput(f"not TEI: the root element is <{name[:MAX_QUOTED_LENGTH]}>")
    if _has_entities(root):
        raise BadInput("the TEI has entities of its own, which csx does not expand")
    return root


def _has_entities(root: Element) -> bool:
    """Left unexpanded, they would be silent gaps in the text."""
    dtd = root.getroottree().docinfo.internalDTD
    return dtd is not None and bool(dtd.entities() or list(root.iter(etree.Entity)))
