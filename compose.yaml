# A shop on PostgreSQL and S3, served by two processes behind a balancer. docs/cluster.md explains it.
name: hanout

services:
  balancer:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    configs:
      - { source: caddyfile, target: /etc/caddy/Caddyfile }
    volumes: ['certificates:/data']
    depends_on: [hanout]

  hanout:
    build: .
    restart: unless-stopped
    deploy: { replicas: 2 }
    environment:
      HANOUT_PUBLIC_URL: https://${SHOP_DOMAIN:?Give the domain of the shop}
      # Private addresses: only the balancer can reach these containers.
      HANOUT_TRUST_PROXY: uniquelocal
      HANOUT_DATABASE_URL: postgres://hanout:${DATABASE_PASSWORD:?Give a password of letters and digits}@database/hanout
      HANOUT_S3_ENDPOINT: http://photos:8333
      HANOUT_S3_BUCKET: photos
      HANOUT_S3_ACCESS_KEY_ID: hanout
      HANOUT_S3_SECRET_ACCESS_KEY: ${S3_SECRET:?Give a secret of letters and digits}
    # Each has a folder of its own for caches. They share only the backups.
    volumes: ['backups:/data/backups']
    depends_on:
      database: { condition: service_healthy }
      bucket: { condition: service_completed_successfully }

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: hanout
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes: ['database:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hanout]
      interval: 2s
      retries: 30

  photos:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    # Only its S3 port asks for a key, so the others stay on the container's own loopback.
    command: server -dir=/data -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.peers=none -s3 -s3.ip.bind=0.0.0.0
    environment:
      AWS_ACCESS_KEY_ID: hanout
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET}
    volumes: ['photos:/data']

  bucket:
    image: curlimages/curl
    # Ends once the bucket is there, whether or not it was before.
    entrypoint: [sh, -c]
    command:
      - |
        s3() {
          curl --silent --fail --user "hanout:$$S3_SECRET" --aws-sigv4 aws:amz:us-east-1:s3 "$$@" http://photos:8333/photos
        }
        until s3 --head || s3 --request PUT; do sleep 1; done
    environment:
      S3_SECRET: ${S3_SECRET}
    depends_on: [photos]

configs:
  caddyfile:
    content: |
      ${SHOP_DOMAIN} {
        header Strict-Transport-Security max-age=31536000
        reverse_proxy {
          dynamic a hanout 8000 {
            refresh 5s
          }
          lb_policy round_robin
          lb_try_duration 10s
        }
      }

volumes:
  backups:
  certificates:
  database:
  photos:
