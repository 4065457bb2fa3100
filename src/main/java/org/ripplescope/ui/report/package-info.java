/** A report on screen: its contents, its summary and its items. */
@NullMarked
package org.ripplescope.ui.report;

import org.jspecify.annotations.NullMarked;
