<# Nodes as Typst code. The functions that they call are in sheet/style.typ. #>
<% macro inline(nodes) %>{
<%- for node in nodes %>
<% if node.kind == "text" %><< node.text >>
<% elif node.kind == "code" %>code(<< node.text >>)
<% elif node.kind == "math" and node.attrs.formula.tall %>tight($<< node | formula >>$)
<% elif node.kind == "math" %>unbroken($<< node | formula >>$)
<% elif node.kind == "display" %>$<< node | formula >>$
<% elif node.kind == "em" %>emph(<< inline(node.children) >>)
<% elif node.kind == "strong" %>strong(<< inline(node.children) >>)
<% elif node.kind == "link" and node.attrs.href %>link(<< node.attrs.href >>, << inline(node.children) >>)
<% elif node.kind == "break" %>linebreak()
<% elif node.kind == "image" %>box(<< picture(node) >>)
<% elif node.kind == "label" %>numbered(<< node.attrs.number >>, << node.attrs.letter >>)
<% elif node.kind == "points" %>points(<< node.text >>)
<% else %><< inline(node.children) >>
<% endif %>
<% endfor %>
[]}
<%- endmacro %>

<% macro picture(node) %>
image(<< node.attrs.picture.name >>, width: << node.attrs.width or node.attrs.picture.fitted(None, 4) >>cm)
<%- endmacro %>

<% macro block(node) %>
<% if node.kind == "paragraph" %>
par(<< inline(node.children) >>)
<% elif node.kind == "part" %>
heading(level: 2, << inline(node.children) >>)
<% elif node.kind == "heading" %>
heading(level: 3, << inline(node.children) >>)
<% elif node.kind == "display" %>
displayed($ << node | formula >> $<% if node.attrs.formula.tag %>, tag: $<< node | formula(tag=True) >>$<% endif %>)
<% elif node.kind in ("listing", "output") %>
listing(output: << node.kind == "output" >>, first: << node.attrs.first >>, short: << node.attrs.short >>, longest: << node.attrs.longest >>, (
<% for line in node.attrs.lines %>
  (<% for run in line %>(<< run.text >>, << run.style >>, << run.filled >>), <% endfor %>),
<% endfor %>
))
<% elif node.kind == "list" %>
<% if node.attrs.first is none %>list(<% else %>enum(start: << node.attrs.first >>, <% endif %>
<% for item in node.children %><< blocks(item.children) >>, <% endfor %>)
<% elif node.kind == "table" %>
tabular((<% for cell in node.children[0].children %><< cell.attrs.align | safe >>, <% endfor %>), << node.children | length <= 20 >>,
<% for row in node.children %>
  (<% for cell in row.children %><< inline(cell.children) >>, <% endfor %>),
<% endfor %>
)
<% elif node.kind == "figure" %>
figures(<% for image in node.children %>(<< picture(image) >>, <% if image.children %><< inline(image.children) >><% else %>none<% endif %>), <% endfor %>)
<% elif node.kind == "quote" %>
aside(<< blocks(node.children) >>)
<% elif node.kind == "solution" %>
solution(<< blocks(node.children) >>)
<% elif node.kind == "space" %>
room(<< node.attrs.lines >>)
<% elif node.kind == "rule" %>
line(length: 100%, stroke: 0.4pt)
<% endif %>
<% endmacro %>

<# A paragraph stays on the page of what it introduces. A long question's blocks are set one by
   one, so that a heading above them can follow the first to the next page. #>
<% macro blocks(nodes, depth=0, gathers=False) %>{
<% for node in nodes %>
<% set next = "" if loop.last else loop.nextitem.kind %>
<% set leads = node.kind == "paragraph" and (next in ("listing", "output", "display", "table", "list", "space", "solution") or gathers or node.attrs.get("leads")) %>
<% if node.kind == "question" %>
v(1.15em, weak: true)
<% if node.attrs.get("gathers") %>
<< blocks(node.children, node.attrs.depth, True) >>
<% else %>
together(<< blocks(node.children, node.attrs.depth, False) | trim >>)
<% endif %>
v(1.15em, weak: true)
<% elif depth or leads %>
indented(<< depth >>, << leads or node.kind == "heading" >>, << block(node) | trim >>)
<% else %>
<< block(node) | trim >>
<% endif %>
<% endfor %>
[]}
<%- endmacro %>
