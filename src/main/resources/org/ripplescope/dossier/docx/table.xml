<w:tbl>
  <w:tblPr>
    <w:tblStyle w:val="rules"/><w:tblW w:w="%s" w:type="dxa"/><w:tblLayout w:type="fixed"/><w:tblLook w:firstRow="%s"/>
  </w:tblPr>
  <w:tblGrid>%s</w:tblGrid>
  %s
</w:tbl>
<w:p><w:pPr><w:pStyle w:val="gap"/></w:pPr></w:p>
