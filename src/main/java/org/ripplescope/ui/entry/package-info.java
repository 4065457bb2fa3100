/** The page of a dataset, a run or a comparison, and what each analysis adds to it. */
@NullMarked
package org.ripplescope.ui.entry;

import org.jspecify.annotations.NullMarked;
