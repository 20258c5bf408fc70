// The routes' zod contracts: they give the API its validation and OpenAPI, and the dashboard its types.
export {};
