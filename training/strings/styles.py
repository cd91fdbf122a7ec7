"""The patterns from which reference styles are put together.

`{field}` is replaced by a value, `<...>` is left out when a field in it is missing, and `|` is the
style's separator. A pattern listed twice is chosen twice as often.
"""

# How one name is printed, as (first author, later authors, separator).
NAME_FORMS = [
    *[("{surname} {bare}", "{surname} {bare}", ", ")] * 5,
    *[("{spaced} {surname}", "{spaced} {surname}", ", ")] * 4,
    *[("{given} {surname}", "{given} {surname}", ", ")] * 5,
    *[("{surname}, {spaced}", "{surname}, {spaced}", ", ")] * 3,
    *[("{surname}, {dotted}", "{surname}, {dotted}", ", ")] * 2,
    ("{dotted} {surname}", "{dotted} {surname}", ", "),
    ("{surname}, {dotted}", "{surname}, {dotted}", "; "),
    ("{surname}, {spaced}", "{surname}, {spaced}", "; "),
    ("{surname} {dotted}", "{surname} {dotted}", ", "),
    ("{surname}, {bare}", "{surname}, {bare}", ", "),
    ("{surname}, {given}", "{given} {surname}", ", "),
    ("{surname}, {given}", "{surname}, {given}", "; "),
    ("{surname}, {spaced}", "{spaced} {surname}", ", "),
    ("{capitals}, {spaced}", "{capitals}, {spaced}", "; "),
    ("{capitals}, {given}", "{capitals}, {given}", "; "),
    ("{capitals} {spaced}", "{capitals} {spaced}", ", "),
]
# The start of an entry, as (pattern, separator). The year comes later if it is not here.
HEADS = [
    *[("{author}. <{title}. >", ". ")] * 6,
    *[("{author}. <{title}. >", ", ")] * 3,
    *[("{author}. {year}. <{title}. >", ". ")] * 2,
    *[("{author}. {year}. <{title}. >", ", ")] * 2,
    *[("{author} ({year}). <{title}. >", ". ")] * 2,
    *[("{author} ({year}) <{title}. >", ". ")] * 2,
    *[("{author}, <“{title},” >", ", ")] * 3,
    *[("{author}, <{title}, >", ", ")] * 3,
    *[("{author}: <{title}. >", ". ")] * 2,
    ("{author} ({year}). <{title}. >", ", "),
    ("{author}: <{title}, >", ", "),
    ("{author}, {year}. <{title}. >", ". "),
    ("{author}, {year}, <{title}, >", ", "),
    ("{author} ({year}): <{title}. >", ", "),
    ("{author} ({year}), <‘{title}’, >", ", "),
    ("{author} [{year}] <{title}, >", ", "),
    ('{author}, <"{title}", >', ", "),
    ("{author}. <“{title}”. >", ". "),
    ("{author}. {year}. <“{title}.” >", ", "),
    ("{author} ({year}). <« {title} ». >", ", "),
]
# The rest of an entry: the first list for when the head gave the year, the second for when not.
ARTICLES = (
    [
        "{journal}, {volume}<({issue})><:{pages}>",
        "{journal}, {volume}<({issue})><, {pages}>",
        "{journal} {volume}<({issue})><:{pages}>",
        "{journal} {volume}< ({issue})><, {pages}>",
        "{journal} {volume}<, {pages}>",
        "{journal} {volume}<: {pages}>",
        "{journal}. {volume}<({issue})><: {pages}>",
        "{journal} {volume}<, {issue}> (<{month} >{year})<, {pages}>",
        "{journal} {volume}<, {issue}>, Article {article} (<{month} >{year}), {count} pages",
        "{journal}, vol. {volume}<, no. {issue}><, pp. {pages}>",
        "{journal}, {volume}<({issue})><, pp. {pages}>",
        "{journal} {volume}<, no. {issue}><: {pages}>",
        "{journal}<, {pages}>",
    ],
    [
        *["{journal}. {year}< {month}>;{volume}<({issue})><:{pages}>"] * 2,
        *["{journal} {year};{volume}<({issue})><:{pages}>"] * 2,
        *["{journal}, vol. {volume}<, no. {issue}><, pp. {pages}>, <{month} >{year}"] * 2,
        *["{journal}, {volume}<({issue})><:{pages}>, <{month} >{year}"] * 2,
        *["{journal} {volume}<({issue})><, {pages}> ({year})"] * 2,
        *["{journal} {year}, {volume}<, {pages}>"] * 2,
        "{journal}. {year} {month} {day};{volume}<({issue})><:{pages}>",
        "{journal}. {year};{volume} Suppl {day}<:{pages}>",
        "{journal}. {year}<:{pages}>",
        "{journal} {year}, {volume}<({issue})><:{pages}>",
        "{journal}, {year}, {volume}<, {pages}>",
        "{journal} {volume}< ({issue})> ({year})< {pages}>",
        "{journal} {volume} ({year})<, no. {issue}><, {pages}>",
        "{journal} {volume}<, {issue}> (<{month} >{year})<, {pages}>",
        "{journal}<, {place}>, v. {volume}<, n. {issue}><, p. {pages}>, <{month} >{year}",
        "{journal} {volume}<, no. {issue}> ({year})<: {pages}>",
        "In: {journal} {volume}<.{issue}> ({year})<, pp. {pages}>",
        "{journal}, {year}<. {volume}><({issue})><: p. {pages}>",
        "{journal}, Vol. {volume}<, No. {issue}>, {year}<, pp. {pages}>",
        "{journal} {volume}<:{pages}>, {year}",
        "{journal}<, pages {pages}>, {year}",
        "{journal} ({year})",
    ],
)
CHAPTERS = (
    [
        *["In {booktitle}<, pages {pages}><, {place}><, {month}><. {publisher}>"] * 2,
        "In <{editor}, editors, >{booktitle}<, volume {volume} of {series}><, pages {pages}>"
        "<. {publisher}><, {place}>",
        "In {booktitle}< ({series}, Vol. {volume})><, {editor} (Eds.)><. {publisher}><, {place}>"
        "<, {pages}>",
        "In {booktitle}<. {pages}>",
        "In <{editor} (Eds.), >{booktitle}< (pp. {pages})><. {place}: {publisher}>",
        "In: <{editor} (eds) >{booktitle}<. {publisher}><, {place}><, pp {pages}>",
        "In <{editor}, eds., >{booktitle}<, {pages}><. {publisher}>",
        "in {booktitle}<, ed. {editor}>< ({place}: {publisher})><, {pages}>",
        "In {booktitle}<, edited by {editor}><, {pages}><. {place}: {publisher}>",
        "{booktitle}<, {place}><, {pages}>",
    ],
    [
        *["In {booktitle}<, pages {pages}><, {place}>, <{month} >{year}<. {publisher}>"] * 2,
        *["in {booktitle}<, {place}>, <{month} >{year}<, pp. {pages}>"] * 2,
        "In <{editor}, editors, >{booktitle}<, volume {volume} of {series}><, pages {pages}>"
        "<. {publisher}>, {year}",
        "in {booktitle}<, ser. {series}><, {editor}, Eds.><, vol. {volume}><. {place}: {publisher}>"
        ", {year}<, pp. {pages}>",
        "In: <{editor} (eds.) >{booktitle}<. {series}, vol. {volume}><, pp. {pages}>"
        "<. {publisher}><, {place}> ({year})",
        "In: {booktitle}<. pp. {pages}> ({year})",
        "in: <{editor} (Eds.), >{booktitle}<, {publisher}><, {place}>, {year}<, pp. {pages}>",
        "In: <{editor}, editors. >{booktitle}<. {place}: {publisher}>; {year}<. p. {pages}>",
        "In {booktitle} (<{place}, ><{month} >{year})<, {publisher}><, pp. {pages}>",
        "In: {booktitle}<. Ed. by {editor}><. {series}><. {publisher}>, {year}<, pp. {pages}>",
        "In {booktitle}<; {editor}, Eds.><; {publisher}: {place}>, {year}<; pp. {pages}>",
        "In {booktitle}<, {place}>, {day}–{day} {month} {year}<; pp. {pages}>",
        "In {booktitle}< (eds {editor})>< {pages}> (<{publisher}, >{year})",
        "{booktitle}<, {place}><, pp. {pages}>, {year}",
        "{booktitle}, {year}<, pp. {pages}>",
        "In {booktitle}, {year}",
    ],
)
BOOKS = (
    [
        "<{edition}|>{publisher}<, {place}>",
        "<{edition}|><{place}: >{publisher}",
        "<{series}|>{publisher}<, {place}><, {count} pp>",
    ],
    [
        "{publisher}<, {place}><, {edition}>, {year}",
        "<{edition}|><{place}: >{publisher}, {year}",
        "<{edition}|><{place}: >{publisher}; {year}",
        "{publisher}<, {place}> ({year})",
        "<volume {volume} of {series}. >{publisher}, {year}",
        "({publisher}<, {place}>, {year})",
        "{publisher}<: {place}>, {year}<; pp. {pages}>",
    ],
)
REPORTS = (
    ["{report}, {school}<, {place}>", "{report}. <{place}: >{school}", "[{report}, {school}]"],
    [
        "{report}, {school}<, {place}>, <{month} >{year}",
        "{school}<, {place}>, {report}, {year}",
        "{report}, {school} ({year})",
        "[{report}]. <{place}: >{school}; {year}",
    ],
)
PREPRINTS = (
    ["{archive} {arxiv}", "{arxiv}", "CoRR, {abs}", "{status}", "CoRR {abs} ({year})"],
    [
        *["{archive} {arxiv}, {year}"] * 2,
        "{archive} {arxiv} ({year})",
        "CoRR, {abs}, {year}",
        "CoRR, vol. {abs}, {year}",
        "{year}. {arxiv}",
        "{status}, {year}",
        "{year}",
    ],
)
WEB_PAGES = (
    ["<{available} >{url}<. {accessed}>", "<{accessed}. >{url}", "<{version}. >{url}"],
    [
        "{url}, {year}<. {accessed}>",
        "{year}. <{available} >{url}< ({accessed})>",
        "<{available} >{url}< ({accessed})>",
        "<{place}: {publisher}; >{year}< [{accessed}]>. <{available} >{url}",
        "<{version}, >{year}. {url}",
        "{url} ({year})",
    ],
)
ENDINGS = [
    *["."] * 12,
    *[""] * 3,
    *[". {doi}"] * 4,
    ", {doi}.",
    ". {doi} {pmid}",
    ". {tag}",
    ". <{available} >{url}<. {accessed}>",
    ". {remark}",
]
PHRASES = {
    "edition": "2nd ed|3rd edition|second edition|4th edn|2. ed|1st ed|5th Edition|2. Aufl",
    "report": "PhD thesis|Ph.D. dissertation|Master's thesis|Technical report|Tech. Rep."
    "|Technical Report TR-#|Tech. Rep. #|Doctoral dissertation|Research Report #|Working Paper #"
    "|Tese (Doutorado)|Dissertação (Mestrado)|Thèse de doctorat|Diplomarbeit|RFC #",
    "archive": "arXiv preprint|arXiv preprint|arXiv e-prints|ArXiv",
    "status": "Submitted|To appear|In press|Unpublished manuscript|In preparation|Preprint",
    "available": "Available at:|Available from:|Available online:|[Online]. Available:|URL"
    "|Retrieved from|Disponível em:|URL:|Disponible en:|Software available at",
    "accessed": "Accessed @|accessed on @|Last accessed: @|cited @|Retrieved @|Acesso em: @"
    "|visited on @|Accessed: @|consulté le @",
    "version": "R package version 1.#|Version 2.#|Software|GitHub repository|Data set|Blog post",
    "tag": "[CrossRef]|[PubMed]|[CrossRef] [PubMed]|[Google Scholar]|1, 2|3|2, 5, 7",
    "remark": "In press|(in Chinese)|[Epub ahead of print]|Epub @|To appear|(In Russian)|Spanish",
}
MEETINGS = (
    "AAAI ACL CHI CIKM COLING CRYPTO CVPR EMNLP FOCS ICASSP ICCV ICDE ICLR ICML ICRA ICSE IJCAI"
    " INFOCOM ISCA KDD LREC NAACL-HLT NeurIPS NIPS OSDI PLDI POPL SIGCOMM SIGIR SIGMOD SODA SOSP"
    " STOC UAI VLDB WWW Interspeech"
).split()
MEETING_FORMS = [
    "{short}",
    "{short}",
    "Proc. {short}",
    "Proc. of {short}",
    "Proceedings of {short}",
    "{short} {year}",
    "{short} ’{yy}",
    "Proc. {short}’{yy}",
    "{short} ’{yy}: Proceedings of the {nth} {long}",
    "Proceedings of the {nth} {long}",
    "Proceedings of the {year} {long} ({short})",
    "Proceedings of the {nth} {long} ({short} ’{yy})",
    "Proceedings of the {nth} {long}, {short} {year}",
    "Proceedings of the {nth} {long} (Volume 1: Long Papers)",
    "{year} IEEE {long} ({short})",
    "Proc. {nth} {long}",
    "{long}",
    "Advances in Neural Information Processing Systems",
]
MEETING_KINDS = [
    "International Conference on",
    "Conference on",
    "ACM Symposium on",
    "Workshop on",
    "Int. Conf. on",
    "Annual Meeting of the Association for",
    "European Conference on",
    "International Workshop on",
]
GROUP_FORMS = [
    "World {topic} Organization",
    "National Institute of {topic}",
    "{topic} Working Group",
    "The {short} Consortium",
    "{short} Development Team",
    "Ministry of {topic}",
    "Centers for {topic} and {topic}",
    "American {topic} Association",
    "European Commission",
    "Brasil. Ministério da {topic}",
    "Instituto Nacional de {topic}",
    "{topic} Council ({short})",
    "{short} Collaboration",
    "{short}",
    "{surname}",
    "{surname} Inc",
]
