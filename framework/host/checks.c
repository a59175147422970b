// Where the compiler's run-time checks land when they fail. The lesson is compiled with
// -fsanitize but linked without its library, so these take that library's place.

#include "host/host.h"

#include <stdio.h>
#include <string.h>

// The layouts that the compiler passes.
typedef struct {
    const char *file;
    uint32_t line, column;
} Place;

typedef struct {
    uint16_t kind; // 0 for whole numbers, 1 for floating point
    uint16_t info; // whole: log2 of the bits, doubled, plus 1 if signed; floating: the bits
    char name[];
} Type;

typedef struct {
    Place place;
    const Type *first, *second; // only some checks have these
} Site;

static WireFault fault_at(const Site *site, FaultKind kind)
{
    return (WireFault){.kind = kind, .line = site->place.line, .column = site->place.column};
}

static long long whole_value(const Type *type, uintptr_t value)
{
    bool is_signed = type->info & 1;
    switch (1 << (type->info >> 1)) {
    case 8: return is_signed ? (int8_t)value : (uint8_t)value;
    case 16: return is_signed ? (int16_t)value : (uint16_t)value;
    case 32: return is_signed ? (long long)(int32_t)value : (long long)(uint32_t)value;
    default: return (long long)value;
    }
}

static _Noreturn void overflow(const Site *site, uintptr_t left, char sign, uintptr_t right)
{
    WireFault fault = fault_at(site, FAULT_OVERFLOW);
    snprintf(fault.text, sizeof fault.text, "%lld %c %lld", whole_value(site->first, left), sign,
             whole_value(site->first, right));
    host_fault(fault);
}

void __ubsan_handle_add_overflow_abort(void *site, void *left, void *right)
{
    overflow(site, (uintptr_t)left, '+', (uintptr_t)right);
}

void __ubsan_handle_sub_overflow_abort(void *site, void *left, void *right)
{
    overflow(site, (uintptr_t)left, '-', (uintptr_t)right);
}

void __ubsan_handle_mul_overflow_abort(void *site, void *left, void *right)
{
    overflow(site, (uintptr_t)left, '*', (uintptr_t)right);
}

void __ubsan_handle_negate_overflow_abort(void *site, void *value)
{
    overflow(site, 0, '-', (uintptr_t)value);
}

void __ubsan_handle_divrem_overflow_abort(void *data, void *left, void *right)
{
    const Site *site = data;
    if (site->first->kind == 0 && whole_value(site->first, (uintptr_t)right) != 0)
        overflow(site, (uintptr_t)left, '/', (uintptr_t)right);
    host_fault(fault_at(site, FAULT_DIVISION));
}

void __ubsan_handle_out_of_bounds_abort(void *data, void *index)
{
    const Site *site = data;
    WireFault fault = fault_at(site, FAULT_INDEX);
    fault.value = whole_value(site->second, (uintptr_t)index);
    snprintf(fault.text, sizeof fault.text, "%s", site->first->name);
    host_fault(fault);
}

void __ubsan_handle_float_cast_overflow_abort(void *data, void *bits)
{
    const Site *site = data;
    union {
        void *bits;
        float narrow;
        double wide;
    } value = {bits};
    WireFault fault = fault_at(site, FAULT_CAST);
    snprintf(fault.text, sizeof fault.text, "%.12g",
             site->first->info == 32 ? value.narrow : value.wide);
    host_fault(fault);
}

void __ubsan_handle_type_mismatch_v1_abort(void *site, void *pointer)
{
    (void)pointer;
    host_fault(fault_at(site, FAULT_NULL));
}
