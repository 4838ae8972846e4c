# What the sandbox's containers print, in turn, by their names. Any other container prints "other".
discovery:
- "info\tads\tPush debounce stable[12] 1 for config ServiceEntry/demo-shop/storefront: 100.4ms since last change"
- "info\tads\tXDS: Pushing Services:9 ConnectedEndpoints:5"
- "warn\tads\tADS: connection from istio-egressgateway.demo-mesh ended: context canceled"
- "info\tinstaller\tIstioOperator demo-mesh/demo is reconciled"
istio-proxy:
- '"GET /cart HTTP/1.1" 200 - via_upstream 0 812 4 3 outbound|80||storefront.demo-shop.svc.cluster.local'
- '"POST /checkout HTTP/1.1" 200 - via_upstream 431 96 38 37 outbound|80||storefront.demo-shop.svc.cluster.local'
- '"GET /payments HTTP/1.1" 503 UH no_healthy_upstream 0 19 0 - outbound|443||istio-egressgateway.demo-mesh.svc.cluster.local'
web:
- level=info msg="served" path=/cart status=200 took=3ms
- level=info msg="served" path=/checkout status=200 took=37ms
- level=error msg="the payment gateway did not answer" retry=1
operator:
- level=info msg="sync prometheus" key=demo-monitoring/metrics
- level=debug msg="renewed the lease" lease=prometheus-operator
- level=info msg="update prometheus status" key=demo-monitoring/metrics
prometheus:
- level=info component=tsdb msg="write block" duration=41ms
- level=info component=scrape msg="scraped 12 targets"
other:
- level=info msg="still here"
crash:
- level=info msg="starting"
- level=fatal msg="the configuration is not valid"
