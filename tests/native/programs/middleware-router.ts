interface Request {
  method: "GET" | "POST";
  path: string;
  params: Record<string, string>;
  user?: string;
}
interface Response {
  status: number;
  body: string | { error: string };
}
type Handler = (request: Request) => Response;
type Middleware = (request: Request, next: Handler) => Response;

class Router {
  private routes: { parts: string[]; handler: Handler }[] = [];
  private middleware: Middleware[] = [];

  use(m: Middleware) {
    this.middleware.push(m);
    return this;
  }
  route(pattern: string, handler: Handler) {
    this.routes.push({ parts: pattern.split("/"), handler });
    return this;
  }

  private dispatch(request: Request): Response {
    const actual = request.path.split("/");
    const route = this.routes.find(
      ({ parts }) =>
        parts.length === actual.length && parts.every((p, i) => p[0] === ":" || p === actual[i]),
    );
    route?.parts.forEach((p, i) => p[0] === ":" && (request.params[p.slice(1)] = actual[i]));
    return route?.handler(request) ?? { status: 404, body: { error: "not found" } };
  }

  build(): Handler {
    return this.middleware.reduceRight<Handler>(
      (next, m) => (request) => m(request, next),
      this.dispatch.bind(this),
    );
  }
}

const app = new Router()
  .use((request, next) => {
    try {
      return next(request);
    } catch (e) {
      return { status: 500, body: { error: (e as Error).message } };
    }
  })
  .use((request, next) => next({ ...request, user: "guest" }))
  .route("/users/:id/posts/:post", ({ params, user }) => ({
    status: 200,
    body: `${user} reads ${params.post} by ${params.id}`,
  }))
  .route("/crash", () => {
    throw new Error("boom");
  })
  .build();

for (const path of ["/users/7/posts/intro", "/crash", "/nowhere"])
  console.log(app({ method: "GET", path, params: {} }));
