// @ts-expect-error: the bundle, loaded by the page, makes this global.
SwaggerUIBundle({ url: "/openapi.json", dom_id: "#swagger", validatorUrl: null });
