FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm run build

# ONNX Runtime needs glibc, which rules out Alpine.
FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/dist ./dist
RUN install -d -o node -g node -m 700 /data && ln -s /app/dist/keepline.js /usr/local/bin/keepline
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8787 KEEPLINE_DATA_DIR=/data KEEPLINE_MODEL_DIR=/data/models
USER node
VOLUME /data
EXPOSE 8787
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/ready`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/keepline.js"]
CMD ["serve"]
