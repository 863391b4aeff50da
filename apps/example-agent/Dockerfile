# From the repository's root: docker build --platform linux/arm64 -f apps/example-agent/Dockerfile .
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npx -y pnpm@12 build && npx -y pnpm@12 --filter @memwarden/example-agent deploy --legacy --prod /agent

FROM node:24-slim
COPY --from=build /agent /agent
USER node
WORKDIR /home/node
ENV HOST=0.0.0.0
EXPOSE 8080
CMD ["node", "/agent/dist/container.js"]
