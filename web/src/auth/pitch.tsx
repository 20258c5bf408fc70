const LOG = [
  { line: 1407, text: "PASS  cart/totals.test.ts (41 tests)" },
  { line: 1408, text: "PASS  cart/coupons.test.ts (18 tests)" },
  { line: 1409, text: "FAIL  checkout/tax.test.ts > rounds half up", kept: true },
  { line: 1410, text: "      expected 10.05, received 10.04", kept: true },
  { line: 1411, text: "PASS  search/facets.test.ts (63 tests)" },
  { line: 1412, text: "PASS  search/ranking.test.ts (27 tests)" },
  { line: 1413, text: "Tests: 1 failed, 2316 passed", kept: true },
  { line: 1414, text: "Uploading coverage report" },
];

const POINTS = [
  ["Nothing is lost", "Kept lines are verbatim and every cut is marked. The model can expand any of it."],
  ["Caches stay warm", "What a model saw once, it sees again byte for byte on every later turn."],
  ["Savings you can audit", "Dollars by agent, net of what expanding cost. Losses show as losses."],
];

export function Pitch() {
  return (
    <aside
      aria-label="About Keepline"
      className="m-auto grid w-full max-w-2xl grid-cols-1 gap-9 px-6 py-12 sm:px-10"
    >
      <div>
        <h2 className="text-3xl/[1.35] font-semibold tracking-tight text-balance sm:text-[2.75rem]/[1.3]">
          Give your agents only{" "}
          <mark className="rounded-sm bg-marker px-1.5 whitespace-nowrap text-pine">the lines they need</mark>
        </h2>
        <p className="mt-4 max-w-lg text-base text-muted">
          An agent pays for every tool result again on each later turn. Keepline cuts each result down to what
          serves the task, and shows you what that saved.
        </p>
      </div>
      <figure className="card overflow-hidden">
        <figcaption className="border-b px-4 py-2.5 text-muted">
          An agent asks <q className="font-medium text-ink">why did the build fail?</q>
        </figcaption>
        <div className="code py-2 leading-6">
          {LOG.map(({ line, text, kept }) => (
            <p
              key={line}
              className={`truncate border-l-2 px-3.5 whitespace-pre ${kept ? "border-ink bg-marker-wash" : "border-transparent text-muted"}`}
            >
              <span className="mr-4 max-sm:hidden">{line}</span>
              {kept ? text : <del className="decoration-edge">{text}</del>}
            </p>
          ))}
        </div>
      </figure>
      <dl className="grid gap-6 sm:grid-cols-3">
        {POINTS.map(([title, text]) => (
          <div key={title} className="border-t border-edge pt-3">
            <dt className="font-semibold">{title}</dt>
            <dd className="mt-1 text-muted">{text}</dd>
          </div>
        ))}
      </dl>
    </aside>
  );
}
