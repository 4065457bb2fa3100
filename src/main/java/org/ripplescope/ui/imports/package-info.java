/** The import dialog. */
@NullMarked
package org.ripplescope.ui.imports;

import org.jspecify.annotations.NullMarked;
