"""What the fixture papers say, unless a test says otherwise. All of it is invented, people too."""

from typing import NamedTuple

TITLE = "Repairing Replicated Archives Before Anyone Notices the Damage"
AUTHORS = [("Helena", "Marwick"), ("Tobias", "Oyelaran"), ("Mei", "Takemura")]
EASTMERE = "Department of Computer Science, University of Eastmere, Halifax, Canada"
NORRVIK = "Norrvik Institute of Technology, Uppsala, Sweden"
ABSTRACT = (
    "Archives keep several copies of each file, but a copy that nobody reads can decay for years "
    "without being noticed. We describe an auditing scheme that spends a fixed budget of reads on "
    "the copies most likely to be damaged. In a deployment at three libraries it found faults four "
    "times sooner than a sequential scan, and no file was lost during two years of operation."
)
KEYWORDS = ["digital preservation", "replication", "fault detection", "storage systems"]
CAPTION = "Figure 1: Days until a fault is found, for archives with more and more replicas."

# A number in braces stands for a callout to the works that `CALLOUTS` lists at that place.
CALLOUTS = [[0], [1, 2], [3], [4], [5, 6], [7], [0, 3]]
SECTIONS = {
    "Introduction": [
        "Libraries promise to keep their collections for centuries, on disks that are built to "
        "last for five years. The usual answer is replication: every file is stored at several "
        "sites, and a damaged copy is replaced from a healthy one{0}. This works only if the "
        "damage is discovered while a healthy copy still exists. Most files in an archive are "
        "never requested, so ordinary use reveals almost nothing about their condition.",
        "Operators therefore audit their holdings by reading each copy and comparing it with a "
        "stored checksum. A full pass over a large collection takes many months, and it competes "
        "with readers for the same disks. Field studies have shown that faults are far from "
        "independent{1}. They cluster on particular devices and in particular weeks, which a "
        "scan in a fixed order cannot exploit.",
        "We propose to treat auditing as a problem of allocation. The auditor has a daily budget "
        "of reads and a changing estimate of the risk to each file. It spends the budget where "
        "the expected loss is greatest, and revises its estimate with every result. The rest of "
        "this paper describes the method and reports on its first two years in production.",
    ],
    "Related Work": [
        "The reliability of replicated storage has long been studied with simple models in which "
        "every device fails at a constant rate{2}. Such models are convenient, but they "
        "overestimate the life of an archive by orders of magnitude when failures are "
        "correlated. Later work added silent corruption and showed that the time to detection "
        "matters as much as the number of copies{3}.",
        "Several systems let sites challenge one another to prove that they still hold a "
        "file{4}. These protocols defend against a dishonest partner, and they say little about "
        "which file should be examined next. Our scheme is complementary, since it chooses the "
        "order of the challenges and leaves their content unchanged.",
    ],
    "Method": [
        "Each copy belongs to a device, a batch of devices that were bought together, and a "
        "site. We keep a count of recent faults at all three levels and let the counts decay "
        "with a half-life of thirty days. The risk of a copy is the weighted sum of its three "
        "counts, multiplied by the time since it was last verified. The weights were fitted once, "
        "on the maintenance records of a single library, and have not been changed since.",
        "A file is lost only when all of its copies are damaged, so the auditor ranks files by "
        "the product of their risks. Every morning it selects the files at the head of this "
        "ranking until nine tenths of the budget is spent. The remainder goes to files drawn at "
        "random, which guards against a kind of failure that the model has never seen{5}. "
        "Selected copies are then sorted by their position on the device, so that the reads are "
        "nearly sequential and disturb other work as little as possible.",
        "When a checksum does not match, the auditor first verifies another copy of the same "
        "file and then replaces the damaged one. It also examines the neighbouring blocks at "
        "once, because a scratch or a failing head rarely stops at the boundary of a file. No "
        "operator is involved unless two copies disagree with the catalogue and with each other.",
    ],
    "Results": [
        "We ran the auditor at three libraries that together hold ninety million files. For "
        "comparison, half of the devices at each site stayed under the sequential scan that had "
        "been used before, with the same budget. Over two years the two halves suffered a "
        "similar number of faults. The median time to detection was 23 days under our scheme and "
        "96 days under the scan, and the difference was largest at the site with the oldest "
        "equipment.",
        "Most of the improvement came from a few episodes in which a whole batch of disks began "
        "to fail. The auditor noticed the first fault by chance, turned its attention to the "
        "batch on the following day, and had repaired every affected file within a week. "
        "Isolated faults were found slightly later than before, as earlier analyses would "
        "predict{6}. We consider this a fair price, since an isolated fault leaves the other "
        "copies intact.",
    ],
    "Conclusion": [
        "An archive that directs its attention to the copies most at risk finds damage sooner "
        "without reading more. The method needs no new hardware and only a few counters for each "
        "device. In future work we intend to apply it to tape, where the cost of a read depends "
        "heavily on which cartridge is already mounted."
    ],
}


class Work(NamedTuple):
    """An article, with its authors as pairs of an initial and a surname."""

    authors: list[tuple[str, str]]
    year: int
    title: str
    journal: str
    volume: int
    page: int
    letter: str = ""

    @property
    def surnames(self):
        return [surname for _, surname in self.authors]

    @property
    def pages(self):
        return f"{self.page}–{self.page + 14}"


def work(authors, *details):
    return Work([tuple(name.split(" ", 1)) for name in authors.split(", ")], *details)


STORAGE, SYSTEMS = "Journal of Storage Engineering", "Transactions on Dependable Systems"
CURATION, REVIEW = "International Journal of Curation", "Computing Systems Review"
WORKS = [
    work("R. Abernethy, K. Solberg", 2004, "Many copies keep a library safe", CURATION, 3, 41),
    work("L. Bellamy", 2007, "Latent errors in a million disk drives", STORAGE, 25, 289),
    work("M. Corrigan, J. Adeyemi, P. Voss", 2010, "Why disks fail together", SYSTEMS, 7, 113),
    work("S. Dalgaard", 1998, "A simple model of mirrored storage", REVIEW, 32, 560),
    work("A. Eskola, T. Whitlock", 2012, "The cost of finding faults late", STORAGE, 30, 77),
    work("N. Fairweather, H. Ito", 2015, "Proofs of possession among peers", SYSTEMS, 12, 402),
    work("C. Grimaldi", 2018, "Auditing a partner that you cannot trust", CURATION, 17, 150),
    work("D. Hollis, E. Marchetti", 2021, "Exploration in maintenance planning", REVIEW, 55, 918),
]
