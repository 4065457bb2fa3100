/** Tables on screen. */
@NullMarked
package org.ripplescope.ui.table;

import org.jspecify.annotations.NullMarked;
