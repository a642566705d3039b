<# One report or many, from reports.json. Its strings are data: Typst never reads them as markup. #>
#let reports = json("reports.json")
#let mono = "DejaVu Sans Mono"
#let grey = luma(90)
#let tones = (
  full: rgb("#1e6b3a"), partial: rgb("#8a5a00"), zero: rgb("#ad2626"),
  unanswered: grey, pending: rgb("#1d559c"),
)
#let styles = (
  keyword: (weight: "bold", fill: rgb("#14307a")), builtin: (fill: rgb("#14307a")),
  string: (fill: rgb("#1c5a26")), comment: (style: "italic", fill: luma(70)),
)
#let faulty = rgb("#fbe0de")
#set text(font: ("New Computer Modern", "Libertinus Serif", mono), size: 10pt, lang: << say.code >>)
#set par(spacing: 0.7em, leading: 0.55em)
#set document(title: reports.first().title, date: none)

#let faint(body) = text(size: 0.9em, fill: grey, body)
#let code(body) = text(font: mono, size: 8pt, body)
// A long value has no space at which to wrap.
#let wrapped(line) = line.replace(regex("\\S{40}"), found => found.text + "\u{200b}")
#let comment(body) = if body != "" {
  block(width: 100%, stroke: 0.6pt, inset: 6pt, faint(<< say("report.teacher_says") >>) + linebreak() + body)
}

// A faulty line has an arrow as well as a tint, for a printer without colour.
#let listing(part) = {
  if part.place != "" { block(sticky: true, below: 4pt, faint(part.place)) }
  set text(font: mono, size: 8pt)
  set par(hanging-indent: 4em)
  block(width: 100%, stroke: 0.4pt + grey, inset: (y: 2pt), breakable: part.lines.len() > 20, grid(
    columns: (32pt, 1fr), align: (right, left), inset: (x: 3pt, y: 2.3pt),
    fill: (_, y) => if part.lines.at(y).marked { faulty },
    ..part.lines.map(line => (
      text(fill: grey, if line.marked { "▶" } else if line.ticked { text(fill: tones.full, "✓") } + str(line.number)),
      par(line.runs.map(((body, style)) => text(..styles.at(style, default: (:)), wrapped(body))).join() + "\u{a0}"),
    )).flatten(),
  ))
}

#let picture(it) = block(breakable: false, {
  par(it.caption)
  if it.rows != () {
    set text(font: mono, size: 8pt)
    table(
      columns: it.rows.first().len(), stroke: 0.4pt + grey, align: center, inset: (x: 4.5pt, y: 4pt),
      ..it.rows.join().map(((body, marked)) => if marked {
        table.cell(fill: faulty, stroke: 1.2pt + tones.zero, strong(body))
      } else { body }),
    )
  }
})

#let answer(question) = block(
  width: 100%, above: 1.3em, inset: (left: 9pt, y: 2pt), stroke: (left: 2pt + tones.at(question.outcome)),
  {
    block(sticky: true, strong(question.label + ". " + code(question.name) + " · " + question.points))
    comment(question.comment)
    if question.diagnosis != "" { par(strong(question.diagnosis)) }
    for part in question.feedback {
      if part.prose { part.lines.map(line => par(wrapped(line))).join() } else {
        block(width: 100%, fill: luma(242), inset: 5pt, code(part.lines.map(wrapped).join("\n")))
      }
    }
    if question.picture != none { picture(question.picture) }
    if question.is_faulty { question.code.map(listing).join() }
  },
)

#let exercise(it) = {
  block(above: 1.6em, sticky: true, text(size: 12pt, strong(it.title)) + h(1em) + faint(it.file) + h(1fr) + it.points)
  for note in it.notes { par(faint(note)) }
  table(
    columns: (auto, auto, auto, 1fr), align: (left, left, right, left), inset: (x: 6pt, y: 3.5pt),
    stroke: (_, _) => (y: 0.3pt + luma(170)),
    ..it.questions.map(question => (
      question.label, code(question.name), question.points,
      text(fill: tones.at(question.outcome), question.status),
    )).flatten(),
  )
  it.questions.filter(q => q.feedback != () or q.diagnosis != "" or q.comment != "").map(answer).join()
}

#set page(paper: "a4", margin: (x: 1.9cm, top: 1.7cm, bottom: 1.9cm))
#for report in reports {
  // Printed on both sides, no sheet carries two students' reports.
  pagebreak(weak: true, to: "odd")
  set page(footer: context faint(report.name + h(1fr) + counter(page).display()))
  counter(page).update(1)
  block(width: 100%, stroke: (bottom: 1pt), inset: (bottom: 8pt), below: 1em, grid(
    columns: (1fr, auto), column-gutter: 2em, align: (left + bottom, right + bottom),
    faint(report.title) + heading(text(size: 16pt, report.name)),
    par(text(size: 20pt, strong(report.mark))) + if report.state != "" { par(report.state) },
  ))
  for remark in report.remarks { par(remark) }
  comment(report.comment)
  report.exercises.map(exercise).join()
}
