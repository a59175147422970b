#include "platform/posix/debug_info.h"

#include "platform/posix/guest_sanitized.h"

#include <dwarf.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>

// NOLINTBEGIN(performance-no-int-to-ptr): debug information gives addresses as numbers

bool debug_open(DebugCall *call, const char *module_path)
{
    Dwarf *dwarf = dwarf_begin(open(module_path, O_RDONLY | O_CLOEXEC), DWARF_C_READ);
    Dwarf_Die unit;
    for (Dwarf_CU *next = NULL;
         dwarf && dwarf_get_units(dwarf, next, &next, NULL, NULL, &unit, NULL) == 0;) {
        Dwarf_Line *line =
            dwarf_haspc(&unit, call->code) > 0 ? dwarf_getsrc_die(&unit, call->code) : NULL;
        const char *file = line ? dwarf_linesrc(line, NULL, NULL) : NULL;
        if (file == NULL) continue;
        Dwarf_Attribute place;
        const char *folder = dwarf_formstring(dwarf_attr(&unit, DW_AT_comp_dir, &place));
        snprintf(call->file, sizeof call->file, "%s/%s", *file == '/' || !folder ? "" : folder,
                 file);
        dwarf_lineno(line, &call->line);
        call->scope_count = dwarf_getscopes(&unit, call->code, &call->scopes);
        return call->scope_count > 0;
    }
    return false;
}

static bool work_out(const DebugCall *call, Dwarf_Die *thing, unsigned name, uintptr_t *result);

static Dwarf_Die *procedure_of(const DebugCall *call)
{
    int i = 0;
    while (i + 1 < call->scope_count && dwarf_tag(&call->scopes[i]) != DW_TAG_subprogram) i++;
    return &call->scopes[i];
}

static bool frame_base(const DebugCall *call, uintptr_t *result)
{
    return work_out(call, procedure_of(call), DW_AT_frame_base, result);
}

// For the variables that have margins, gcc names a register that it has used for other things
// since.
static bool may_trust_registers(const DebugCall *call)
{
    Dwarf_Attribute attribute;
    const char *compiler = dwarf_formstring(
        dwarf_attr(&call->scopes[call->scope_count - 1], DW_AT_producer, &attribute));
    return compiler && strstr(compiler, "clang");
}

static const void *find_with_margins(const DebugCall *call, Dwarf_Die *variable)
{
    Dwarf_Addr start;
    if (!os_guest_is_sanitized() || dwarf_lowpc(procedure_of(call), &start) != 0) return NULL;
    return os_guest_find_local(dwarf_diename(variable),
                               (int)debug_number(variable, DW_AT_decl_line, 0),
                               call->module + start, _Unwind_GetCFA(call->registers), call->frame);
}

// Unoptimised code needs few of DWARF's operations.
static bool work_out(const DebugCall *call, Dwarf_Die *thing, unsigned name, uintptr_t *result)
{
    Dwarf_Attribute attribute;
    Dwarf_Op *step;
    size_t count;
    if (dwarf_getlocation_addr(dwarf_attr(thing, name, &attribute), call->code, &step, &count, 1) <
        1)
        return false;
    for (*result = 0; count-- > 0; step++) {
        int sign = step->atom;
        if (sign == DW_OP_addr)
            *result = call->module + step->number;
        else if (sign == DW_OP_call_frame_cfa)
            *result = call->frame;
        else if (sign >= DW_OP_breg0 && sign <= DW_OP_breg31 && may_trust_registers(call))
            *result = _Unwind_GetGR(call->registers, sign - DW_OP_breg0) + step->number;
        else if (sign >= DW_OP_reg0 && sign <= DW_OP_reg31 && name == DW_AT_frame_base)
            *result = _Unwind_GetGR(call->registers, sign - DW_OP_reg0);
        else if (sign == DW_OP_plus_uconst || (sign == DW_OP_fbreg && frame_base(call, result)))
            *result += step->number;
        else if (sign == DW_OP_deref && *result)
            *result = *(const uintptr_t *)*result;
        else
            return false;
    }
    return true;
}

static bool take_type(DebugValue *value, Dwarf_Die *thing, const unsigned char *start)
{
    Dwarf_Attribute attribute;
    Dwarf_Die type;
    if (!dwarf_formref_die(dwarf_attr_integrate(thing, DW_AT_type, &attribute), &type) ||
        dwarf_peel_type(&type, &type) != 0)
        return false;
    *value = (DebugValue){start, type, 0};
    return true;
}

bool debug_variable(const DebugCall *call, const char *name, DebugValue *value)
{
    for (int i = 0; i < call->scope_count; i++) {
        Dwarf_Die made;
        for (int none = dwarf_child(&call->scopes[i], &made); !none;
             none = dwarf_siblingof(&made, &made)) {
            const char *own = dwarf_diename(&made);
            uintptr_t start;
            // One of a block is not in reach above its line.
            if (own == NULL || strcmp(own, name) != 0 || dwarf_hasattr(&made, DW_AT_declaration) ||
                (dwarf_tag(&made) != DW_TAG_variable &&
                 dwarf_tag(&made) != DW_TAG_formal_parameter) ||
                (i + 1 < call->scope_count && debug_number(&made, DW_AT_decl_line, 0) > call->line))
                continue;
            const void *local = i + 1 < call->scope_count ? find_with_margins(call, &made) : NULL;
            if (local) return take_type(value, &made, local);
            return work_out(call, &made, DW_AT_location, &start) &&
                   take_type(value, &made, (const unsigned char *)start);
        }
    }
    return false;
}

// NOLINTEND(performance-no-int-to-ptr)

int64_t debug_number(Dwarf_Die *thing, unsigned attribute, int64_t otherwise)
{
    Dwarf_Attribute found;
    Dwarf_Word number;
    return dwarf_formudata(dwarf_attr(thing, attribute, &found), &number) == 0 ? (int64_t)number
                                                                               : otherwise;
}

static bool find_range(DebugValue *array, Dwarf_Die *range)
{
    int none = dwarf_child(&array->type, range);
    for (int i = 0; i < array->skipped && !none; i++) none = dwarf_siblingof(range, range);
    return !none;
}

int64_t debug_count(const DebugCall *call, DebugValue *value)
{
    Dwarf_Die range;
    if (!find_range(value, &range)) return -1;
    int64_t last =
        debug_number(&range, DW_AT_upper_bound, debug_number(&range, DW_AT_count, -1) - 1);
    uintptr_t varying;
    if (last < 0 && work_out(call, &range, DW_AT_upper_bound, &varying)) last = (int64_t)varying;
    return last + 1;
}

// In bytes; less than 1 if it is not known.
static int64_t size_of(const DebugCall *call, DebugValue value)
{
    if (dwarf_tag(&value.type) == DW_TAG_pointer_type) return sizeof(void *);
    if (dwarf_tag(&value.type) != DW_TAG_array_type) return dwarf_bytesize(&value.type);
    int64_t count = debug_count(call, &value);
    return count > 0 && debug_item(call, &value, 0) ? count * size_of(call, value) : -1;
}

bool debug_item(const DebugCall *call, DebugValue *value, int64_t index)
{
    DebugValue item = *value;
    Dwarf_Die range;
    int kind = dwarf_tag(&value->type);
    if (kind == DW_TAG_pointer_type) {
        const unsigned char *target = *(const unsigned char *const *)value->start;
        if (target == NULL || !take_type(&item, &value->type, target)) return false;
    } else {
        if (kind != DW_TAG_array_type || index < 0 || index >= debug_count(call, value))
            return false;
        item.skipped++;
        if (!find_range(&item, &range) && !take_type(&item, &value->type, value->start))
            return false;
    }
    int64_t size = size_of(call, item);
    if (size < 1) return false;
    item.start += index * size;
    *value = item;
    return true;
}

bool debug_field(DebugValue *value, Dwarf_Die *field)
{
    return dwarf_tag(field) == DW_TAG_member && !dwarf_hasattr(field, DW_AT_bit_size) &&
           take_type(value, field,
                     value->start + debug_number(field, DW_AT_data_member_location, 0));
}
