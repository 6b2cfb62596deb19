FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN mkdir /app && npm pack --pack-destination /app
WORKDIR /app
RUN echo '{}' > package.json && npm install --omit=dev ./seatkeeper-*.tgz

FROM node:24-slim
COPY --from=build /app/node_modules /app/node_modules
ENV PATH=/app/node_modules/.bin:$PATH HOST=0.0.0.0 DATA_DIR=/data NODE_ENV=production
RUN install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD node -e "fetch('http://127.0.0.1:' + (process.env.PORT || 3000) + '/readyz').then((r) => process.exit(r.ok ? 0 : 1))"
ENTRYPOINT ["seatkeeper"]
