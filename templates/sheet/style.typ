// The look of a sheet. Colours are dark enough to photocopy.
#let step = 1.9em
#let grey = luma(90)
#let mono = "DejaVu Sans Mono"
#let styles = (
  keyword: (weight: "bold", fill: rgb("#14307a")),
  builtin: (fill: rgb("#14307a")),
  string: (fill: rgb("#1c5a26")),
  comment: (style: "italic", fill: luma(70)),
  blank: (weight: "bold"),
)

#let code(body) = {
  set text(font: mono, size: 0.82em, hyphenate: false)
  if body.len() < 40 { box(body) } else { body }
}
#let indented(depth, sticky, body) = block(
  width: 100%, inset: (left: depth * step), sticky: sticky, body,
)
#let numbered(number, letter) = {
  h(if number != "" and letter != "" { -2 * step } else { -step })
  if number != "" { box(width: step, strong(number + ".")) }
  if letter != "" { box(width: step, strong("(" + letter + ")")) }
}
#let points(body) = box(text(size: 0.9em, style: "italic", "(" + body + ")")) + " "

#let listing(lines, output: false, first: 0, short: true, longest: 0) = layout(size => {
  let margin = if first > 0 { 38pt } else { 18pt }
  let fitting = (size.width - margin) / (0.603 * calc.max(longest, 1))
  set text(font: mono, size: calc.clamp(fitting / 1pt, 7, 9) * 1pt, hyphenate: false)
  set par(justify: false, hanging-indent: 4em)
  let run((body, style, filled)) = {
    let shown = text(..styles.at(style, default: (:)), body)
    if filled { highlight(fill: luma(222), top-edge: 0.95em, bottom-edge: -0.3em, shown) } else { shown }
  }
  let cells = lines.enumerate().map(((index, line)) => (
    if first > 0 { move(dy: 0.15em, text(size: 0.8em, fill: grey, str(first + index))) },
    par(line.map(run).join() + "\u{a0}"),
  ))
  block(
    width: 100%, breakable: not short, inset: (x: 7pt, y: 7pt),
    stroke: if output { (thickness: 0.5pt, dash: "dotted") } else { 0.5pt },
    grid(
      columns: (if first > 0 { 11pt } else { 0pt }, 1fr),
      column-gutter: if first > 0 { 8pt } else { 0pt },
      row-gutter: 0.56em,
      align: (right, left),
      ..cells.flatten(),
    ),
  )
})

#let tabular(sides, short, ..rows) = align(center, block(breakable: not short, tight({
  set par(justify: false)
  show table.cell.where(y: 0): strong
  // A strut keeps $n$ and $n^2$ on one baseline.
  let strut(row) = row.map(cell => box(height: 1.1em, baseline: 0.25em) + cell)
  table(
    columns: sides.len(), align: sides.map(side => side + horizon),
    stroke: 0.4pt, inset: (x: 0.7em, y: 0.32em),
    table.header(..strut(rows.pos().first())), ..rows.pos().slice(1).map(strut).flatten(),
  )
})))

#let figures(..items) = block(width: 100%, breakable: false, above: 1.1em, below: 1.1em, {
  set par(justify: false)
  let items = items.pos()
  grid(
    columns: items.map(((picture, _)) => picture.width.length / 1cm * 1fr),
    column-gutter: 0.4cm, row-gutter: 0.6em,
    align: (_, y) => center + if y == 0 { bottom } else { top },
    ..items.map(item => item.first()),
    ..items.map(item => text(size: 0.9em, style: "italic", item.last())),
  )
})

// A question under 10 cm, with its listing, is never split across pages.
#let together(body) = context {
  let is_short = measure(body, width: 17cm).height < 10cm
  if is_short { block(width: 100%, breakable: false, body) } else { body }
}

#let aside(body) = block(width: 100%, stroke: 0.4pt, inset: 0.7em, body)
#let solution(body) = block(
  width: 100%, stroke: (left: 1.6pt + luma(140)), inset: (left: 0.9em, y: 0.25em), body,
)
#let room(lines) = block(breakable: lines > 8, for _ in range(lines) {
  block(width: 100%, height: 8mm, spacing: 0pt, breakable: false, stroke: (bottom: 0.4pt + luma(130)))
})

#let paper(language, left-header, right-header, body) = {
  set text(font: ("New Computer Modern", "New Computer Modern Math", mono), size: 10.5pt, lang: language)
  set par(justify: true, leading: 0.55em, spacing: 0.9em)
  set list(indent: 0.6em, spacing: 0.7em, marker: ("•", "–"))
  set enum(indent: 0.6em, spacing: 0.7em)
  set page(
    paper: "a4",
    margin: (x: 2cm, top: 2.1cm, bottom: 1.9cm),
    header: context if counter(page).get().first() > 1 {
      set text(size: 9pt)
      set par(justify: false)
      block(width: 100%, stroke: (bottom: 0.4pt), inset: (bottom: 5pt), grid(
        columns: (1fr, auto), column-gutter: 2em, left-header, right-header,
      ))
    },
    footer: context align(center, text(size: 10pt, counter(page).display("1/1", both: true))),
  )
  show heading: set par(justify: false)
  show heading: set text(hyphenate: false)
  show heading.where(level: 1): it => block(
    width: 100%, above: 2em, below: 1.1em, sticky: true, align(center, text(size: 13pt, it.body)),
  )
  show heading.where(level: 2): set text(size: 12pt)
  show heading.where(level: 2): set block(above: 1.6em, below: 0.9em)
  // The space that closes a question would otherwise replace the one above a heading.
  show heading.where(level: 1): it => v(2.2em, weak: true) + it
  show heading.where(level: 2): it => v(1.4em, weak: true) + it
  show heading.where(level: 3): set text(size: 10.5pt)
  show heading.where(level: 3): set block(above: 1.2em, below: 0.8em)
  body
}
