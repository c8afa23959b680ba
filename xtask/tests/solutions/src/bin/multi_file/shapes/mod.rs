mod areas;

pub use areas::list_areas;
