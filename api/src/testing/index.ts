export { MIGRATIONS, TEST_SETTINGS } from "./settings.ts";
export { startMailServer } from "./start-mail-server.ts";
export { startTestServer, type TestServer } from "./start-test-server.ts";
export {
  cookieOf,
  outcomeOf,
  readAllPages,
  sender,
  signUpTenant,
  type Tenant,
  usedTokens,
} from "./test-client.ts";
export { createTestDatabase, DATABASES, type DatabaseKind } from "./test-database.ts";
