#pragma once

// Imports and exports.

#include "format/js/printer.h"

namespace silt::js {

Doc print_import(Printer& p, ImportDeclaration declaration);
Doc print_export_named(Printer& p, ExportNamedDeclaration declaration);
Doc print_export_default(Printer& p, ExportDefaultDeclaration declaration);
Doc print_export_all(Printer& p, ExportAllDeclaration declaration);
Doc print_specifier(Printer& p, Node first, Node second, bool type_only);

}  // namespace silt::js
