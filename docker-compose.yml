services:
  cryptogrid:
    build: .
    restart: unless-stopped
    read_only: true
    # Longer than SHUTDOWN_GRACE_MS and the last answers together.
    stop_grace_period: 15s
    deploy:
      replicas: 3
      resources:
        limits:
          cpus: "2"
          memory: 2G

  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports:
      - "127.0.0.1:3000:8080"
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      cryptogrid:
        condition: service_healthy
        restart: true
