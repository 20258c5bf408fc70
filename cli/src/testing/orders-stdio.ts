import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { ordersServer } from "./orders-server.ts";

serveStdio(ordersServer);
