"""A paper's sections, back matter and appendix."""

from . import displays
from .draft import Callout, Draft, Zone
from .front import Front
from .latex import block, cmd, env, escape
from .layout import Layout
from .probe import mark

OPENERS = ("Introduction", "Introduction", "Introduction", "Background", "Motivation")
MIDDLES = (
    *("Related Work", "Methods", "Materials and methods", "Results", "Experiments", "Discussion"),
    *("Preliminaries", "Evaluation", "Results and Discussion", "Model", "Implementation"),
)
CLOSERS = ("Conclusion", "Conclusions", "Summary", "Conclusion and Future Work")
THANKS = ("Acknowledgments", "Acknowledgements", "Acknowledgment", "Acknowledgement")
STATEMENTS = {
    "Conflict of interest": "The authors report no conflict of interest in this work.",
    "Competing interests": "None of the authors has a competing interest to declare.",
    "Data availability": "The data behind these results are available from the authors on request.",
    "Author contributions": "All authors planned the study, wrote the text and approved it.",
    "Funding": "This study received no grant from any public or commercial body.",
}


class BodyWriter:
    def __init__(self, draft: Draft, layout: Layout) -> None:
        self.draft, self.layout = draft, layout
        self.cited: list[str] = []
        self.uncited = list(draft.works)
        self.words = 0
        self.formula_rate = draft.pick(0, 0, 0.1, 0.3)
        self.footnote_rate = draft.pick(0, 0.05, 0.2)
        self.callout_rate = 0.3
        self.title_case = draft.chance(0.4)

    def _callout(self, command: str, most: int) -> tuple[Callout, str]:
        draft, keys = self.draft, set()
        for _ in range(min(most, draft.pick(1, 1, 1, 1, 2, 2, 3, 4))):
            if self.uncited and (not self.cited or draft.chance(0.8)):
                self.cited.append(self.uncited.pop())
                keys.add(self.cited[-1])
            else:
                keys.add(draft.pick(*self.cited))
        callout = Callout(draft.new_piece(), sorted(keys, key=self.cited.index))
        return callout, mark(callout.piece) + cmd(command, ",".join(callout.keys)) + mark(0)

    def _sentence(self, text: str, parts: list[str | Callout]) -> str:
        """One sentence as LaTeX, perhaps with a callout or a symbol; `parts` gets what it says."""
        draft, kind = self.draft, self.layout.citing.kind
        words = text[:-1].split()
        self.words += len(words)
        cut = draft.rng.randint(1, len(words)) if draft.chance(0.35) else len(words)
        head, tail = " ".join(words[:cut]), "".join(f" {word}" for word in words[cut:]) + ". "
        inserted: str | Callout = ""
        latex = ""
        if draft.chance(self.callout_rate):
            if kind == "author-year" and draft.chance(0.25):
                inserted, latex = self._callout("citet", 1)
                head = draft.pick("", "", "Following ", "According to ")
                verb = ", " if head else draft.pick(" showed that ", " note that ", " found ")
                tail = f"{verb}{text[0].lower()}{text[1:]} "
            else:
                inserted, latex = self._callout("citep" if kind == "author-year" else "cite", 4)
                if kind != "superscript":
                    head += " "
                elif tail == ". " and len(self.draft.works) % 3:  # one habit for the whole paper
                    head, tail = head + ".", " "
        elif draft.chance(self.formula_rate):
            latex, inserted = draft.pick(*displays.INLINE_MATH)
            head += " for "
        parts += [head, inserted, tail]
        return escape(head) + latex + escape(tail)

    def paragraph(self, most_sentences: int = 8, lead: str = "") -> str:
        draft = self.draft
        parts: list[str | Callout] = [f"{lead} "]
        draft.zones.append(Zone("paragraph", parts))
        source = cmd("textbf", lead) + " " if lead else ""
        sentences = draft.fresh(draft.pools.paragraphs)
        if len(sentences) < 3:
            sentences += draft.fresh(draft.pools.paragraphs)
        for sentence in sentences[:most_sentences]:
            source += self._sentence(sentence, parts)
        if most_sentences > 2 and draft.chance(self.footnote_rate):
            url = f"See https://example.org/{draft.phrase(1).lower()}."
            note = draft.plain("footnote", draft.sentence() if draft.chance(0.75) else url)
            source = source.rstrip() + cmd("footnote", note) + " "
        if most_sentences > 2 and draft.chance(self.formula_rate):
            source += displays.formula(draft)
            if draft.chance(0.6):
                sentence = draft.sentence()
                source += self._sentence(f"where {sentence[0].lower()}{sentence[1:]}", parts)
        return source + "\n\n"

    def heading(self, text: str, level: int = 0, in_body: bool = True, star: bool = False) -> str:
        if self.title_case:
            text = " ".join(w[0].upper() + w[1:] if len(w) > 3 else w for w in text.split())
        if in_body:
            self.draft.sections.append(text)
        command = cmd(self.layout.headings[level] + "*" * star, escape(text))
        return self.draft.probed("heading", command, text) + "\n"

    def prose(self, words: int) -> str:
        draft, source, end = self.draft, "", self.words + words
        while not source or self.words < end:
            lead = f"{draft.phrase(3)}." if source and draft.chance(0.04) else ""
            source += self.paragraph(lead=lead)
            if draft.chance(0.07):
                items = [f"\\item {self.paragraph(2)}" for _ in range(draft.rng.randint(2, 4))]
                source += env(draft.pick("itemize", "enumerate"), "".join(items)) + "\n"
            if len(draft.sections) > 1 and draft.chance(0.22):
                display = draft.pick(*[displays.figure, displays.table] * 3, displays.algorithm)
                source += display(draft, self.layout.two_columns)
                self.words += 70
        return source

    def _section(self, title: str, words: int, divided: bool) -> str:
        draft, source = self.draft, self.heading(title)
        if not divided:
            return source + self.prose(words)
        count = draft.pick(2, 2, 3)
        source += self.paragraph() if draft.chance(0.5) else ""
        for index in range(count):
            level = 2 if index and draft.chance(0.2) else 1
            source += self.heading(draft.fresh(draft.pools.headings), level)
            source += self.prose(words // count - 60)
        return source

    def sections(self, words: int) -> str:
        draft = self.draft
        middles = draft.rng.sample(MIDDLES, max(1, min(5, words // 500)))
        titles = [t if draft.chance(0.6) else draft.fresh(draft.pools.headings) for t in middles]
        share = words // (len(titles) + 1)
        self.callout_rate = 0.55
        source = self._section(draft.pick(*OPENERS), share * 2 // 3, divided=False)
        self.callout_rate = 0.2
        for title in titles:
            source += self._section(title, share - 50, divided=draft.chance(0.6))
        return source + self._section(draft.pick(*CLOSERS), share // 5, divided=False)

    def statements(self) -> str:
        draft, source = self.draft, ""
        level = int(self.layout.headings[0] == "chapter" or draft.chance(0.2))
        chosen = draft.rng.sample(sorted(STATEMENTS.items()), draft.pick(0, 0, 0, 1, 3))
        if draft.chance(0.7):
            draft.acknowledgements = draft.fresh(draft.pools.thanks)
            chosen.insert(draft.pick(0, len(chosen)), (draft.pick(*THANKS), draft.acknowledgements))
        for title, text in chosen:
            source += self.heading(title, level, in_body=False, star=True)
            source += draft.plain("paragraph", text) + "\n\n"
        return source

    def appendix(self) -> str:
        title = self.draft.fresh(self.draft.pools.headings)
        return f"{self.layout.appendix}\n{self.heading(title, in_body=False)}{self.prose(150)}"

    def biographies(self, front: Front) -> str:
        source = "\\par\\bigskip\n"
        for writer in front.writers[:4]:
            story = (
                f" received the Ph.D. degree from {self.draft.pick(*front.places).institution}"
                f" in {front.year - self.draft.rng.randint(1, 25)}, and is now with"
                f" {writer.places[0].text}. Current research interests include"
                f" {' and '.join(self.draft.rng.sample(self.draft.pools.keywords, 2))}."
            )
            self.draft.plain("biography", f"{writer.given} {writer.surname}{story}")
            source += block("\\footnotesize", cmd("textbf", writer.name) + escape(story), 12)
        return source
