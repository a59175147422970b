// The variables are in the writable segments of the module or program that has the game's code.

#include "platform/variables.h"

#include <link.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uintptr_t code;
    OsMemoryVisitor *visit;
    void *data;
} Search;

static bool has_address(const struct dl_phdr_info *module, uintptr_t address)
{
    for (int i = 0; i < module->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &module->dlpi_phdr[i];
        uintptr_t start = module->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && address - start < segment->p_memsz) return true;
    }
    return false;
}

static int on_module(struct dl_phdr_info *module, size_t size, void *data)
{
    (void)size;
    const Search *search = data;
    if (!has_address(module, search->code)) return false;
    for (int i = 0; i < module->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &module->dlpi_phdr[i];
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers
        const void *start = (const void *)(module->dlpi_addr + segment->p_vaddr);
        if (segment->p_type == PT_LOAD && segment->p_flags & PF_W)
            search->visit(start, segment->p_memsz, search->data);
        if (segment->p_type == PT_TLS && module->dlpi_tls_data)
            search->visit(module->dlpi_tls_data, segment->p_memsz, search->data);
    }
    return true;
}

void os_visit_variables(void (*draw)(double dt), OsMemoryVisitor *visit, void *data)
{
    dl_iterate_phdr(on_module, &(Search){(uintptr_t)draw, visit, data});
}
