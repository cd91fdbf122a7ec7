<?xml version="1.0" encoding="UTF-8"?>
<!-- The paper and its people are invented. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader xml:lang="en">
    <fileDesc>
      <titleStmt>
        <title type="main" cert="0.97" coords="1,72.00,90.50,400.00,16.00">Counting
          <hi rend="italic">lantern</hi>fish at dusk</title>
      </titleStmt>
      <publicationStmt><publisher>Harrow Press</publisher><date when="2021-03">March</date></publicationStmt>
      <sourceDesc>
        <biblStruct>
          <analytic>
            <author cert="0.9">
              <persName coords="1,72.00,120.00,80.00,11.00"><forename type="first">Zoë</forename><forename type="middle">K</forename><surname>van Orrin</surname><genName>Jr</genName></persName>
              <email>zoe@example.org</email>
              <idno type="ORCID">https://orcid.org/0000-0000-0000-0001</idno>
              <affiliation>
                <note type="raw_affiliation"><label>1</label> Dept. of Tides, Skerry College, Oban, UK</note>
                <orgName type="department">Dept. of Tides</orgName>
                <orgName type="institution">Skerry College</orgName>
                <address><settlement>Oban</settlement><country key="GB">UK</country></address>
              </affiliation>
              <affiliation><orgName type="laboratory">Sonar Lab</orgName><address><country>Norway</country></address></affiliation>
            </author>
            <author cert="0.6"><orgName>The Dusk Consortium</orgName></author>
            <author cert="0.1"><affiliation><orgName>Nobody's Institute</orgName></affiliation></author>
          </analytic>
          <monogr><title level="j">Annals of Twilight</title><idno type="ISSNe">0000-0019</idno><imprint/></monogr>
          <idno type="MD5">00000000000000000000000000000000</idno>
          <idno type="DOI">10.5555/dusk.7</idno>
          <idno type="arXiv">arXiv:2103.00000v2[q-bio.PE]</idno>
        </biblStruct>
      </sourceDesc>
    </fileDesc>
    <profileDesc>
      <textClass><keywords cert="high"><term>sonar</term><term/><term>vertical migration</term></keywords></textClass>
      <abstract cert="0.8"><div><p coords="1,72,200,400,9;1,72,211,90,9"><s>We count fish.</s><s>They rise.</s></p><p>Then they sink.</p></div></abstract>
    </profileDesc>
  </teiHeader>
  <text><body/></text>
</TEI>
