# From the repository's root: docker build -f packages/gateway/Dockerfile -t memwarden-gateway .
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npx -y pnpm@12 build && npx -y pnpm@12 --filter @memwarden/cli deploy --legacy --prod /memwarden

FROM node:24-slim
COPY --from=build /memwarden /memwarden
USER node
WORKDIR /home/node
# Made by `node`, so that a named volume mounted here for the local store belongs to it too.
RUN mkdir .memwarden
EXPOSE 4580
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:4580/health').then((r) => process.exit(r.ok ? 0 : 1))"]
# Mount the policies at /policies. On this address it doesn't start without an issuer, an audience and a key.
ENTRYPOINT ["node", "/memwarden/dist/bin.js", "serve", "/policies", "--host", "0.0.0.0"]
