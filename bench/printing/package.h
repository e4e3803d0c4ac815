/* Prints what `joust stress` found in a package. */
#pragma once

#include "bench/printing/check.h"
#include "bench/stress/package.h"

void print_package_report(CheckContext context, const PackageReport *report);
void print_package_json(const Task *task, const PackageReport *report);
