export { MIGRATIONS, startTestServer, TEST_SETTINGS, type TestServer } from "./start-test-server.ts";
export { cookieOf, sender, signUpTenant, type Tenant } from "./test-client.ts";
export { createTestDatabase, DATABASES, type DatabaseKind } from "./test-database.ts";
