<% from "shared/nodes.typ" import blocks %>
<% include "shared/formulas.typ" %>

<% include "sheet/style.typ" %>

<% set title = sheet.title ~ (" – " ~ say("sheet.correction") if sheet.correction else "") %>
<% set facts = [sheet.class_name, sheet.date, sheet.duration, sheet.points] | select | list %>
#set document(title: << title >>)
#show: paper.with(<< say.code >>, << title >>, << sheet.student or sheet.number or sheet.class_name or sheet.subject >>)
<% for name in sheet.attachments %>
#pdf.attach(<< name >>, relationship: "supplement", mime-type: "text/x-python", description: << say("sheet.skeleton") >>)
<% endfor %>

#{
<% if sheet.student or sheet.number %>
  block(below: 1em, grid(
    columns: (1fr, auto), column-gutter: 2em, align: bottom,
    text(size: 12pt, strong(<< sheet.student >>)), << sheet.number >>,
  ))
<% endif %>
<% if sheet.cover %>
  align(center, {
    set par(justify: false)
    v(2fr)
    text(size: 15pt, smallcaps(<< sheet.subject >>))
    block(width: 100%, stroke: (y: 0.8pt), inset: (y: 1.6em), spacing: 2em, text(size: 22pt, strong(<< title >>)))
<% for fact in facts %>
    block(spacing: 1.3em, text(size: 13pt, << fact >>))
<% endfor %>
    v(1.5fr)
  })
<% if sheet.instructions %>
  block(width: 100%, stroke: 0.5pt, inset: 1.2em, << blocks(sheet.instructions) >>)
<% endif %>
  v(1em)
  align(center, context << say("sheet.pages_before") >> + str(counter(page).final().first()) + << say("sheet.pages_after") >>)
  v(3fr)
  pagebreak()
<% else %>
<% if sheet.space and not sheet.student %>
  block(below: 1.5em, << say("sheet.student") >> + " " + box(width: 8cm, repeat(" .")))
<% endif %>
  block(width: 100%, stroke: (y: 0.8pt), inset: (y: 1em), below: 1.5em, align(center, {
    set par(justify: false)
<% if sheet.subject %>
    block(smallcaps(<< sheet.subject >>))
<% endif %>
    block(text(size: 17pt, strong(<< title >>)))
<% if facts %>
    block(above: 1em, << facts | join("\u2002·\u2002") >>)
<% endif %>
<% if sheet.correction %>
    block(text(size: 9.5pt, emph(<< say("sheet.filled") >>)))
<% endif %>
  }))
<% if sheet.instructions %>
  aside(<< blocks(sheet.instructions) >>)
<% endif %>
<% endif %>

<% for section in sheet.sections %>
<% if section.label %>
  heading(level: 1, upper(<< section.label >>) + << " – " ~ section.title >><% if section.points %> + text(weight: "regular", " " + points(<< section.points >>))<% endif %>)
<% endif %>
  << blocks(section.nodes) >>
<% endfor %>

<% if sheet.annex %>
  pagebreak(weak: true)
  heading(level: 1, upper(<< say("sheet.annex") >>))
  << blocks(sheet.annex) >>
<% endif %>
}
