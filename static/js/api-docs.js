import { address } from "./common/address.js";

// @ts-expect-error: the bundle, loaded by the page, makes this global.
SwaggerUIBundle({ url: address("/openapi.json"), dom_id: "#swagger", validatorUrl: null });
