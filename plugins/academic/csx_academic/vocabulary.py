"""Telling words in English, French, German, Spanish, Portuguese, Italian, Russian, Chinese
and Japanese. A phrase matches whatever punctuation or digits stand between its words.
"""

from .wording import Terms

ABSTRACT = Terms("""
    abstract, a b s t r a c t, summary, synopsis, résumé, zusammenfassung, kurzfassung, resumen,
    resumo, riassunto, sommario, аннотация, резюме, реферат, 摘要, 概要, 要旨, あらまし, 抄録""")
KEYWORDS = Terms("""
    keywords, keyword, key words, index terms, subject descriptors, ccs concepts, pacs,
    subject classification, jel, mots clés, mots clefs, schlüsselwörter, schlagwörter,
    palabras clave, palavras chave, descritores, parole chiave, ключевые слова, удк, 关键词,
    關鍵詞, 中图分类号, キーワード""")
INSTITUTION = Terms("""
    university, univ, institute, department, dept, laboratory, laboratories, labs, college,
    school of, faculty, hospital, research center, research centre, academy, université,
    laboratoire, institut, cnrs, inria, universität, hochschule, fakultät, universidad,
    universidade, instituto, departamento, facultad, faculdade, università, dipartimento,
    universiteit, университет, университета, институт, кафедра, ран, 大学, 大學, 学院, 研究所,
    研究院""")
PUBLICATION = Terms("""
    doi, arxiv, biorxiv, medrxiv, preprint, issn, proceedings, journal, transactions, conference,
    symposium, workshop, vol, volume, received, accepted, submitted, published,
    corresponding author, correspondence, manuscript, article, editorial, case report,
    to the editor, acm, ieee, springer, elsevier, revue, actes, reçu, zeitschrift, eingegangen,
    revista, recibido, aceptado, recebido, aceito, artigo, artículo, журнал, вестник, поступила,
    学报, 收稿日期, 基金项目, 文章编号, 論文, 学会, 研究報告""")
THESIS_OR_REPORT = Terms("""
    thesis, dissertation, partial fulfillment, partial fulfilment, for the degree,
    doctor of philosophy, technical report, tech report, research report, working paper,
    discussion paper, technical memorandum, thèse, mémoire, rapport de recherche, erlangung,
    masterarbeit, diplomarbeit, bachelorarbeit, technischer bericht, tesis, tese, dissertação,
    tesi, proefschrift, диссертация, соискание, автореферат, 学位论文, 學位論文, 博士論文,
    修士論文""")
INTRODUCTION = Terms("""
    introduction, background, einleitung, einführung, introducción, introdução, introduzione,
    введение, 引言, 绪论, 前言, はじめに, まえがき, 緒言, 序論""")
FINDINGS = Terms("""
    methods, methodology, results, discussion, experiments, experimental, evaluation,
    related work, previous work, case report, case presentation, méthodes, résultats,
    expériences, methoden, ergebnisse, diskussion, métodos, metodología, metodologia, resultados,
    discusión, discussão, risultati, discussione, методы, результаты, обсуждение, 方法, 结果,
    讨论, 实验, 結果, 考察, 実験, 関連研究""")
CONCLUSION = Terms("""
    conclusion, conclusions, concluding, future work, fazit, ausblick, schlussfolgerungen,
    conclusiones, conclusión, conclusão, conclusões, considerações finais, conclusioni,
    заключение, выводы, 结论, 结语, 结束语, 結論, おわりに, まとめ, むすび""")
THANKS = Terms("""
    acknowledgments, acknowledgements, acknowledgment, acknowledgement, funding,
    competing interests, conflict of interest, conflicts of interest, remerciements, danksagung,
    agradecimientos, agradecimentos, ringraziamenti, благодарности, 致谢, 謝辞""")
BIBLIOGRAPHY = Terms("""
    references, r eferences, bibliography, literature cited, works cited, références,
    bibliographie, literatur, literaturverzeichnis, referencias, referências, bibliografía,
    bibliografia, литература, литературы, 参考文献, 參考文獻, 引用文献""")
OWN_WORK = Terms("""
    this paper, this article, this study, this work, this letter, this thesis, this dissertation,
    this report, this review, present study, present paper, we propose, we present, we show,
    we report, we describe, we introduce, we found, we study, we investigate, our results,
    our approach, our method, results show, results suggest, cet article, cette étude,
    nous proposons, nous présentons, dieser arbeit, diesem beitrag, dieser beitrag,
    vorliegenden, este artículo, este trabajo, este estudio, este artigo, este trabalho,
    neste trabalho, este estudo, presente estudo, questo articolo, questo lavoro, статье,
    данной работе, настоящей работе, 本文, 本研究, 本稿, 本論文""")
ARGUMENT = Terms("""
    however, although, whereas, moreover, furthermore, nevertheless, recently, previously,
    proposed, observed, reported, studies, studied, investigated, suggests, suggest, evidence,
    findings, significant, significantly, compared, demonstrated, demonstrate, literature,
    approaches, experiments, cependant, toutefois, néanmoins, travaux, études, récemment,
    proposé, jedoch, allerdings, hingegen, untersucht, untersuchung, studien, forschung,
    sin embargo, aunque, estudios, investigación, propuesto, entretanto, embora, porém, estudos,
    pesquisa, tuttavia, studi, ricerca, однако, исследования, исследований, показано, предложен,
    然而, 研究, 提出, 表明, しかし, 提案, 報告""")
CITED_VENUE = Terms("""
    et al, pp, vol, proc, proceedings, journal, conference, press, doi, arxiv, eds, ibid, phys,
    rev, sci, med, res, lett, trans, verlag, hrsg, revue, revista, изд, 学报, 出版社, 学会""")

COURSE_TITLE = Terms("""
    lecture, lectures, homework, problem set, exam, midterm, quiz, syllabus, handout,
    exercises, instructor, office hours, semester, due date, course notes, recitation, vorlesung,
    übungsblatt, klausur, aufgabe, musterlösung, travaux dirigés, exercice, examen, ejercicios,
    exercícios, лекция, лекции, 讲义, 作业, 試験問題""")
# Proceedings series whose names would otherwise mark a paper as teaching material.
LECTURE_SERIES = Terms("lecture notes in")
OTHER_TITLE = Terms("""
    manual, user guide, user s guide, users guide, reference guide, handbook, documentation,
    specification, release notes, getting started, instructions, cheat sheet, cheatsheet,
    newsletter, news, invoice, datasheet, data sheet, form, agenda, minutes,
    call for papers, press release, brochure, catalog, errata, version, package, handbuch,
    anleitung, rechnung, facture, factura, formulaire, инструкция, руководство, 手册,
    マニュアル""")
CV_TITLE = Terms("curriculum vitae, curriculum vitæ, lebenslauf, currículo, 简历, 履歴書")
TEACHING = Terms("""
    homework, exercise, exercises, hint, lecture, these notes, this course, this class,
    grading, office hours, instructor, textbook, prerequisites, show that the following,
    prove that, explain why, recall, let s, we ll, aufgabe, übung, lösung, zeigen sie, exercice,
    montrer que, ejercicio, exercício, упражнение, 习题""")
CAREER = Terms("""
    education, experience, employment, skills, awards, honors, publications,
    teaching, interests, languages, hobbies, positions, talks, ausbildung, berufserfahrung,
    compétences, experiencia, образование, 教育背景, 工作经历, 学歴, 職歴""")
READER = Terms("you, your, please, vous, votre, veuillez, bitte, usted, você, вы, ваш")
SOFTWARE_USE = Terms("""
    install, installation, usage, command, commands, option, options, default, macro, macros,
    usepackage, documentclass, click, menu, button, version, file, files, license, bug, bugs""")
