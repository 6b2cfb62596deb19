# SECRET=... DATABASE_PASSWORD=... docker compose up --build, then open http://localhost:8080
name: seatkeeper

x-node: &node
  build: ../..
  restart: unless-stopped
  # A node hands its tables over before it exits.
  stop_grace_period: 20s
  volumes: ["./settings.yaml:/etc/seatkeeper.yaml:ro"]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

x-shared: &shared
  HOST: 0.0.0.0
  CONFIG_FILE: /etc/seatkeeper.yaml
  DATABASE_URL: postgres://seatkeeper@postgres/seatkeeper
  # Apart from the address, which a / or a # in it would break.
  PGPASSWORD: ${DATABASE_PASSWORD:?}
  REDIS_URL: redis://redis:6379
  SECRET: ${SECRET:?}
  PUBLIC_URL: ${PUBLIC_URL:-http://localhost:8080}

services:
  node1:
    <<: *node
    environment: { <<: *shared, NODE_ID: node1, NODE_URL: "http://10.77.0.11:3000" }
    networks: { default: { ipv4_address: 10.77.0.11 } }
  node2:
    <<: *node
    environment: { <<: *shared, NODE_ID: node2, NODE_URL: "http://10.77.0.12:3000" }
    networks: { default: { ipv4_address: 10.77.0.12 } }
  node3:
    <<: *node
    environment: { <<: *shared, NODE_ID: node3, NODE_URL: "http://10.77.0.13:3000" }
    networks: { default: { ipv4_address: 10.77.0.13 } }

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["127.0.0.1:8080:80"]
    volumes: ["./nginx-main.conf:/etc/nginx/nginx.conf:ro", "./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    networks: { default: { ipv4_address: 10.77.0.10 } }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: seatkeeper
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username seatkeeper
      interval: 2s
      retries: 30

  # It holds nothing that is worth keeping.
  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", "", "--appendonly", "no"]

networks:
  default:
    ipam:
      config: [{ subnet: 10.77.0.0/24, ip_range: 10.77.0.128/25 }]

volumes:
  database:
