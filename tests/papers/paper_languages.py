"""A short paper in five languages. All of it is invented, people too."""

import random
from typing import NamedTuple


class Language(NamedTuple):
    """`labels` name the abstract, keywords, four sections and the bibliography."""

    title: str
    authors: list[str]
    place: str
    labels: str
    abstract: str
    keywords: list[str]
    sentences: str
    entries: dict[str, str]  # each title, and the entry in which {} stands for it

    def sections(self, space=" "):
        """Paragraphs of shuffled sentences, the first of each section ending in a callout."""
        shuffle, sentences = random.Random(1), self.sentences.split("|")
        sections = {}
        for number, heading in enumerate(self.labels.split("|")[2:6]):
            texts = [space.join(shuffle.sample(sentences, size)) for size in (6, 5, 6)]
            sections[heading] = [f"{texts[0][:-1]}{{{number}}}{texts[0][-1]}", *texts[1:]]
        return sections


FRENCH = Language(
    "Détection précoce des pannes dans les archives répliquées",
    ["Hélène Marchand", "François Lefèvre"],
    "Laboratoire d’informatique, Université de Valmont, Besançon, France",
    "Résumé|Mots-clés :|Introduction|Travaux antérieurs|Méthode|Résultats|Références",
    "Les archives conservent plusieurs copies de chaque fichier, mais une copie que personne ne "
    "lit peut se dégrader pendant des années. Nous décrivons une méthode de contrôle qui examine "
    "d’abord les copies les plus menacées. Elle décèle les pannes quatre fois plus tôt qu’un "
    "parcours séquentiel.",
    ["préservation numérique", "réplication", "détection de pannes"],
    "Les bibliothèques doivent garder leurs collections bien plus longtemps que ne dure un disque."
    "|Chaque fichier est donc copié sur plusieurs sites éloignés les uns des autres."
    "|Un contrôle complet demande des mois et gêne le travail des lecteurs."
    "|Nous avons observé que les pannes se concentrent sur certains appareils."
    "|Le risque est estimé chaque matin à partir des incidents récents."
    "|Une copie abîmée est remplacée dès qu’une autre a été vérifiée."
    "|Cette stratégie ne réclame aucun matériel supplémentaire."
    "|Les écarts sont plus marqués là où les équipements sont anciens.",
    {
        "La durée de vie des disques": "A. Béranger. {}. <i>Revue du stockage</i>, 12:41–55, 2004.",
        "Contrôler une archive à distance": "C. Noël et P. Roux. {}. <i>Documents et réseaux</i>, "
        "7:113–130, 2010.",
        "Un modèle des pannes groupées": "M. Thévet. {}. <i>Revue du stockage</i>, 23:5–19, 2015.",
        "Le coût de la préservation": "S. Vidal. {}. <i>Cahiers numériques</i>, 4:77–92, 2019.",
    },
)
GERMAN = Language(
    "Frühzeitige Erkennung von Schäden in replizierten Archiven",
    ["Jürgen Weißmann", "Käthe Brückner"],
    "Institut für Informatik, Technische Universität Rheinau, Mainz, Deutschland",
    "Zusammenfassung|Schlüsselwörter:|Einleitung|Verwandte Arbeiten|Verfahren|Ergebnisse|Literatur",
    "Archive bewahren mehrere Kopien jeder Datei auf, doch eine Kopie, die niemand liest, kann "
    "über Jahre unbemerkt verfallen. Wir beschreiben ein Verfahren, das die am stärksten "
    "gefährdeten Kopien zuerst prüft. Es findet Schäden viermal früher als eine Prüfung in fester "
    "Reihenfolge.",
    ["Langzeitarchivierung", "Replikation", "Fehlererkennung"],
    "Bibliotheken müssen ihre Bestände weit länger erhalten, als eine Festplatte hält."
    "|Jede Datei wird deshalb an mehreren weit entfernten Orten gespeichert."
    "|Eine vollständige Prüfung dauert Monate und stört den laufenden Betrieb."
    "|Wir haben beobachtet, dass sich die Fehler auf wenigen Geräten häufen."
    "|Das Risiko wird jeden Morgen aus den jüngsten Vorfällen geschätzt."
    "|Eine beschädigte Kopie wird ersetzt, sobald eine andere bestätigt ist."
    "|Zusätzliche Geräte sind für dieses Vorgehen nicht nötig."
    "|Am größten ist der Unterschied dort, wo die Anlagen alt sind.",
    {
        "Die Lebensdauer von Festplatten": "A. Böhme. {}. <i>Speichertechnik</i>, 12:41–55, 2004.",
        "Archive aus der Ferne prüfen": "C. Dörr und P. Haas. {}. <i>Zeitschrift für "
        "Datenhaltung</i>, 7:113–130, 2010.",
        "Ein Modell gehäufter Ausfälle": "M. Krüger. {}. <i>Speichertechnik</i>, 23:5–19, 2015.",
        "Was die Bewahrung kostet": "S. Vogt. {}. <i>Bibliothek und Netz</i>, 4:77–92, 2019.",
    },
)
PORTUGUESE = Language(
    "Detecção precoce de falhas em acervos replicados",
    ["João Magalhães", "Conceição Araújo"],
    "Departamento de Computação, Universidade de Serra Alta, Campinas, Brasil",
    "Resumo|Palavras-chave:|Introdução|Trabalhos relacionados|Método|Resultados|Referências",
    "Os acervos guardam várias cópias de cada arquivo, mas uma cópia que ninguém lê pode se "
    "degradar durante anos. Descrevemos um método de auditoria que examina primeiro as cópias "
    "mais ameaçadas. Ele encontra as falhas quatro vezes mais cedo do que uma varredura "
    "sequencial.",
    ["preservação digital", "replicação", "detecção de falhas"],
    "As bibliotecas precisam manter suas coleções por muito mais tempo do que dura um disco."
    "|Cada arquivo é, por isso, copiado em vários locais distantes entre si."
    "|Uma verificação completa leva meses e atrapalha o trabalho dos leitores."
    "|Observamos que as falhas se concentram em alguns poucos dispositivos."
    "|O risco é estimado todas as manhãs a partir dos incidentes recentes."
    "|Uma cópia danificada é substituída assim que outra é verificada."
    "|Essa estratégia não exige nenhum equipamento adicional."
    "|A diferença é maior onde as máquinas são mais antigas.",
    {
        "A vida útil dos discos": "A. Brandão. {}. <i>Revista de Sistemas</i>, 12:41–55, 2004.",
        "Auditoria remota de acervos": "C. Falcão e P. Lima. {}. <i>Informação e Redes</i>, "
        "7:113–130, 2010.",
        "Um modelo de falhas em grupo": "M. Simões. {}. <i>Revista de Sistemas</i>, 23:5–19, 2015.",
        "O custo da preservação": "S. Viana. {}. <i>Cadernos Digitais</i>, 4:77–92, 2019.",
    },
)
RUSSIAN = Language(
    "Раннее обнаружение повреждений в распределённых архивах",
    ["Елена Морозова", "Павел Тихонов"],
    "Институт вычислительных систем, Озёрский университет, Пермь, Россия",
    "Аннотация|Ключевые слова:|Введение|Обзор работ|Метод|Результаты|Список литературы",
    "Архивы хранят несколько копий каждого файла, но копия, которую никто не читает, может "
    "разрушаться годами. Мы описываем метод проверки, который начинает с наиболее уязвимых копий. "
    "Он находит повреждения в четыре раза быстрее, чем последовательный просмотр.",
    ["цифровые архивы", "репликация", "обнаружение отказов"],
    "Библиотеки должны хранить свои фонды гораздо дольше, чем служит диск."
    "|Поэтому каждый файл копируют в несколько удалённых друг от друга мест."
    "|Полная проверка занимает месяцы и мешает работе читателей."
    "|Мы заметили, что отказы сосредоточены на немногих устройствах."
    "|Риск оценивается каждое утро по недавним происшествиям."
    "|Повреждённую копию заменяют, как только проверена другая."
    "|Такой подход не требует нового оборудования."
    "|Разница особенно велика там, где техника давно устарела.",
    {
        "Срок службы дисков": "Белов А. Н. {} // Системы хранения. 2004. Т. 12. С. 41–55.",
        "Удалённая проверка архивов": "Громов С. И., Ершова П. В. {} // Вестник информатики. "
        "2010. Т. 7. С. 113–130.",
        "Модель групповых отказов": "Климов М. А. {} // Системы хранения. 2015. Т. 23. С. 5–19.",
        "Стоимость хранения данных": "Уварова С. Д. {} // Труды по сетям. 2019. Т. 4. С. 77–92.",
    },
)
CHINESE = Language(
    "多副本档案系统中的早期故障检测方法",
    ["林晓岚", "周明远"],
    "东湖理工大学计算机学院，武汉，中国",
    "摘要|关键词：|引言|相关工作|检测方法|实验结果|参考文献",
    "档案系统为每个文件保存多个副本，但是无人读取的副本可能在多年之后才被发现已经损坏。"
    "本文提出一种优先检查高风险副本的审计方法。实验表明，该方法发现故障的速度是顺序扫描的四倍。",
    ["数字保存", "数据复制", "故障检测"],
    "图书馆保存馆藏的时间远远超过一块磁盘的使用寿命，这给存储系统带来了很大的困难。"
    "|因此，每个文件都要复制到几个相距很远的地点，以免同时受到破坏。"
    "|一次完整的检查需要几个月的时间，而且会影响读者的正常使用。"
    "|我们在运行记录中发现，故障往往集中在少数设备和少数几周之内。"
    "|系统每天早晨根据最近发生的故障重新估计各个副本的风险。"
    "|只要另一个副本通过了校验，损坏的副本就会立即被替换。"
    "|这种策略不需要增加任何硬件，只需要为每台设备保存几个计数。"
    "|设备越陈旧的地点，两种方法之间的差别就越明显。",
    {
        "磁盘寿命的统计分析": "白文涛. {}[J]. 存储技术学报, 2004, 12(1): 41-55.",
        "档案的远程校验方法": "高思远, 何静. {}[J]. 信息系统研究, 2010, 7(2): 113-130.",
        "一种成组故障模型": "孔立新. {}[J]. 存储技术学报, 2015, 23(1): 5-19.",
        "长期保存的成本研究": "吴海燕. {}[J]. 数字图书馆, 2019, 4(3): 77-92.",
    },
)
