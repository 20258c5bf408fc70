export { MIGRATIONS, TEST_SETTINGS } from "./settings.ts";
export { startTestServer, type TestServer } from "./start-test-server.ts";
export { cookieOf, sender, signUpTenant, type Tenant } from "./test-client.ts";
export { createTestDatabase, DATABASES, type DatabaseKind } from "./test-database.ts";
