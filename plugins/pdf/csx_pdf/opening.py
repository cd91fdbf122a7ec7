"""Opens a PDF, or says why that cannot be done."""

import pypdfium2
import pypdfium2.raw as pdfium

from csx_core import BadInput

HEADER_WINDOW = 1024  # readers accept this much before "%PDF"


def open_pdf(data: bytes, max_pages: int) -> pypdfium2.PdfDocument:
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        raise BadInput(_cause(data, error.err_code)) from error
    if (pages := len(document)) > max_pages:
        document.close()
        raise BadInput(f"too many pages: {pages:,}, and the setting pdf.max_pages is {max_pages:,}")
    return document


def _cause(data: bytes, code: int | None) -> str:
    if code == pdfium.FPDF_ERR_PASSWORD:
        return "the PDF needs a password to open"
    if code == pdfium.FPDF_ERR_SECURITY:
        return "the PDF is encrypted with an unsupported security handler"
    opening = data[:HEADER_WINDOW].lower()
    if not data:
        detail = "the file is empty"
    elif b"%pdf" in opening:
        detail = "it is damaged" if b"%%EOF" in data[-HEADER_WINDOW:] else "it is truncated"
    elif b"<html" in opening or b"<!doctype html" in opening:
        detail = "it is an HTML page"
    else:
        detail = "it has no PDF header"
    return f"not a readable PDF: {detail}"
