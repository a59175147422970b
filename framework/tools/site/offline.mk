# The last step of make site: the course for "Download my course", and the service worker.

define SITE_OFFLINE
$(Q)$(ESBUILD) --minify --outdir=build/site-work $(SITE_PAGE)/service_worker.ts
$(Q)$(ESBUILD) --platform=node --outfile=build/site-work/make_offline.cjs \
	framework/tools/site/make_offline.ts
$(Q)node build/site-work/make_offline.cjs build/site-work/copy build/site-work/service_worker.js \
	$(SITE_NEW)
endef
