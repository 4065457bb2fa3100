/** The page on which matches are reviewed. */
@NullMarked
package org.ripplescope.ui.alignment;

import org.jspecify.annotations.NullMarked;
