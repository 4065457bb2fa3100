/** Coding a random sample of texts by hand, and what follows for the others. */
@NullMarked
package org.ripplescope.ui.coding;

import org.jspecify.annotations.NullMarked;
