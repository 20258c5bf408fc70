import type { ExpandQuery } from "@keepline/core/protocol";

/** A tool call that a demo agent makes. */
export interface Task {
  tool: string;
  args: Record<string, string>;
  intents: string[];
  /** A file among the samples, or the output itself. */
  output: { sample: string } | { text: string };
  /** What the agent asks for when the view is not enough, and how often that is. */
  miss?: { chance: number; query: ExpandQuery };
}

export interface DemoAgent {
  name: string;
  model: string;
  conversationsPerDay: number;
  /** Made in this order, in each conversation. */
  tasks: Task[];
  /** Model requests after each result: the longer a conversation, the more a cut saves. */
  requestsPerTask: number;
  shadow?: boolean;
}

const lookUpCustomer: Task = {
  tool: "get_customer",
  args: { email: "customer412@example.com" },
  intents: ["which plan is this customer on?"],
  output: { text: '{"id":"cus_412","plan":"plus","since":"2024-05-02","open_tickets":1}' },
};

const listOrders: Task = {
  tool: "list_orders",
  args: { month: "2026-10" },
  intents: ["why is order ord_48137 held?", "which order was refunded because it arrived broken?"],
  output: { sample: "orders.json" },
  miss: { chance: 0.06, query: { path: "orders[37].items" } },
};

const readHelp: Task = {
  tool: "fetch_page",
  args: { url: "https://example.com/help" },
  intents: [
    "how long does a card refund take?",
    "what does shipping to Norway cost?",
    "can a gift card be cashed?",
  ],
  output: { sample: "help-center.html" },
  miss: { chance: 0.08, query: { question: "what happens to damaged goods?" } },
};

const readCiLog: Task = {
  tool: "get_ci_log",
  args: { run: "8841" },
  intents: ["why did the build fail?", "which test failed?"],
  output: { sample: "ci.log" },
  miss: { chance: 0.1, query: { pattern: "deprecated" } },
};

const searchLogs: Task = {
  tool: "search_logs",
  args: { service: "storefront", since: "10m" },
  intents: ["why did checkout return 503?", "is any database query slow?"],
  output: { sample: "server.log" },
  miss: { chance: 0.12, query: { lines: "220-245" } },
};

const queryStock: Task = {
  tool: "query_stock",
  args: { sql: "select * from stock" },
  intents: ["how many copper lamps are in Oslo?", "where is SKU-1042 in stock?"],
  output: { sample: "stock.csv" },
  miss: { chance: 0.15, query: { where: "on_hand < 10" } },
};

/** A reviewer needs every clause, so it reads back whatever was cut: the demo's loss. */
const readContract: Task = {
  tool: "read_document",
  args: { path: "contracts/supply.md" },
  intents: ["what are the notice periods and liability limits?", "what happens when a delivery is late?"],
  output: { sample: "contract.md" },
  miss: { chance: 0.95, query: { page: 1 } },
};

export const DEMO_AGENTS: DemoAgent[] = [
  {
    name: "support-triage",
    model: "claude-sonnet-4-5",
    conversationsPerDay: 3,
    requestsPerTask: 4,
    tasks: [lookUpCustomer, listOrders, readHelp],
  },
  {
    name: "ci-fixer",
    model: "claude-opus-4-5",
    conversationsPerDay: 2,
    requestsPerTask: 12,
    tasks: [readCiLog],
  },
  {
    name: "on-call",
    model: "gpt-5",
    conversationsPerDay: 1.5,
    requestsPerTask: 8,
    tasks: [searchLogs, readCiLog],
  },
  {
    name: "contract-review",
    model: "claude-sonnet-4-5",
    conversationsPerDay: 3,
    requestsPerTask: 5,
    tasks: [readContract],
  },
  {
    name: "stock-planner",
    model: "gpt-5",
    conversationsPerDay: 1,
    requestsPerTask: 6,
    tasks: [queryStock],
    shadow: true,
  },
];
