// The rules sheet. All content comes in as data, so that a designer's words are never read as Typst.
#let job = json(bytes(sys.inputs.job))
#let (navy, red, gold, soft) = (rgb("#1d3a57"), rgb("#b3261e"), rgb("#d9ac4a"), rgb("#6b645a"))

#set document(title: job.title)
#set text(font: job.families, size: 10pt, fill: rgb("#26221c"))
#set par(leading: 0.5em, spacing: 0.8em)
#set list(marker: text(fill: red, sym.bullet), spacing: 0.75em)
#set enum(spacing: 0.75em)
#set page(
  width: job.width * 1mm,
  height: job.height * 1mm,
  margin: (x: 15mm, top: 15mm, bottom: 18mm),
  columns: if job.width > 250 { 3 } else { 2 },
  footer: context text(size: 8pt, fill: soft)[#job.title #h(1fr) #counter(page).display("1 / 1", both: true)],
)
#show heading.where(level: 1): set text(size: 24pt, fill: navy)
#show heading.where(level: 2): it => block(
  width: 100%, above: 1.3em, below: 0.6em, inset: (bottom: 0.3em), stroke: (bottom: 0.8pt + gold), sticky: true,
  text(size: 13pt, fill: navy, it.body),
)
#show heading.where(level: 3): set text(size: 10.5pt, fill: red)
#show heading.where(level: 3): set block(above: 1.1em, below: 0.6em)

// A rule's name, in brackets, matters less than its words.
#let stressed(words) = if words.starts-with("(") { text(size: 8pt, fill: soft, emph(words)) } else { strong(words) }
#let runs(parts) = parts.map(run => if run.stress { stressed(run.text) } else { [#run.text] }).join()

#for part in job.blocks {
  if part.is == "heading" and part.level == 1 {
    place(top, scope: "parent", float: true, clearance: 1.6em, heading(level: 1, part.text))
  } else if part.is == "heading" {
    heading(level: part.level, part.text)
  } else if part.is == "passage" {
    par(runs(part.runs))
  } else if part.is == "list" {
    (if part.numbered { enum } else { list })(..part.items.map(runs))
  } else {
    set text(size: 9pt)
    block(breakable: part.rows.len() > 8, table(
      columns: part.rows.first().len(),
      inset: (x: 3.5pt, y: 3.5pt),
      stroke: (x, y) => (bottom: if y == 0 { 0.6pt + navy } else { 0.3pt + gold }),
      table.header(..part.rows.first().map(strong)),
      ..part.rows.slice(1).flatten(),
    ))
  }
}
