FROM node:22-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build

FROM node:22-slim
WORKDIR /opt/hanout
COPY package.json package-lock.json LICENSE ./
# The native modules come prebuilt, so no install script is needed.
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force
COPY --from=build /source/out out
RUN chmod +x out/main/cli.js \
  && ln -s /opt/hanout/out/main/cli.js /usr/local/bin/hanout \
  && install -d -o node -g node /data /data/backups

USER node
ENV HANOUT_DATA=/data HANOUT_HOST=0.0.0.0 HANOUT_PORT=8000
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HANOUT_PORT}/api/v1/meta`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["hanout"]
CMD ["serve"]
